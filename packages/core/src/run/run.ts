import { addAbortListener } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { elevationFor } from "../host/launch.ts";
import { learnSourceSecrets } from "../masking/bundle-secrets.ts";
import { maskerFor } from "../masking/masker-for.ts";
import { secretsInData } from "../masking/secret-rules.ts";
import { addressOf, planRoute } from "../ssh/hop.ts";
import { Conversation, type Ending } from "./conversation.ts";
import type { RunEvent } from "./events.ts";
import { failureOf, LinkError } from "./failure.ts";
import { HostLink } from "./host-link.ts";
import { judge, lost, resultOf, type Verdict } from "./judge.ts";
import { planRun, type RunPlan } from "./plan.ts";
import type { RunRequest } from "./request.ts";
import { summarize } from "./summary.ts";
import { Transcript } from "./transcript.ts";

/** How long a cancel waits for a host that can't be reached, before the run is given up as lost. */
const CANCEL_PATIENCE_MS = 30_000;
const HEAD_START_AFTER_MS = 10;
const RECONNECT_PAUSE_MS = 200;

/** Connects, and reconnects whenever the link breaks, until the conversation has an ending. */
async function* persevere(
  request: RunRequest,
  link: HostLink,
  conversation: Conversation,
): AsyncGenerator<RunEvent, Ending> {
  const { connection, signal, detach } = request;
  const giveUp = new AbortController();
  using listeners = new DisposableStack();
  listeners.use(detach && addAbortListener(detach, () => giveUp.abort()));
  const onCancel = (): void => {
    // A run that may have started must be told, so it is worth reaching the host once more.
    if (!conversation.mayHaveStarted) giveUp.abort();
    else listeners.use(setTimeout(() => giveUp.abort(), CANCEL_PATIENCE_MS));
  };
  listeners.use(signal && addAbortListener(signal, () => listeners.disposed || onCancel()));

  if (!request.resume) yield* conversation.enter("connect", `Connect to ${connection.user}@${addressOf(connection)}`);
  let deadline = Date.now() + connection.timeout * 1000;
  for (let isFirst = true; ; isFirst = false) {
    for await (const problem of link.connect(deadline, giveUp.signal)) yield* conversation.tell(problem);
    const connectedAt = Date.now();
    try {
      if (!conversation.folder) yield* conversation.enter("prepare");
      const session = await link.openSession(!conversation.folder, giveUp.signal);
      giveUp.signal.throwIfAborted();
      return yield* conversation.hold(session);
    } catch (error) {
      if (!(error instanceof LinkError) || giveUp.signal.aborted) throw error;
      if (signal?.aborted && !conversation.mayHaveStarted) throw error;
      // The timeout bounds each outage. A link that breaks as soon as it is made is still the same outage.
      if (isFirst || conversation.lastHeardAt >= connectedAt) deadline = Date.now() + connection.timeout * 1000;
      if (Date.now() > deadline) throw error;
      yield* conversation.tell(
        `Lost the connection. Reconnecting${conversation.folder ? "; the run goes on without it" : ""}.`,
      );
      await sleep(RECONNECT_PAUSE_MS);
    }
  }
}

function verdictOn(ending: Ending, transcript: Transcript, plan: RunPlan, conversation: Conversation): Verdict {
  if (ending === "never-started") return "cancelled";
  if (ending === "gone") return lost("The run was started, but the host no longer has its log");
  if (!transcript.evidence.seen.has("no-bootstrap-script")) return judge(transcript.evidence, plan);
  return (
    conversation.bootstrapFailure ?? {
      code: "bootstrap",
      message: "Salt is missing, and there was no bootstrap script to install it with",
    }
  );
}

/** Applies one configuration to one host. Whatever goes wrong becomes the result, which is the last event. */
export async function* run(request: RunRequest): AsyncGenerator<RunEvent, void> {
  const { arguments: args, connection, signal, detach } = request;
  const masker = maskerFor(connection, request.secrets);
  const transcript = new Transcript(request.id, masker);
  using resources = new DisposableStack();
  let dryRun = request.mode === "dry-run";
  let link: HostLink | undefined;
  let conversation: Conversation | undefined;
  let ending: Ending | undefined;
  let verdict: Verdict;
  try {
    link = resources.use(
      new HostLink(await planRoute(connection, request.localSsh), elevationFor(connection, args.disable_sudo)),
    );
    // A large tree is read while the handshake is under way. Plainly bad input fails before it begins.
    using headStart = setTimeout(() => link?.getHeadStart(connection.timeout * 1000), HEAD_START_AFTER_MS);
    const plan = await planRun(request);
    dryRun = plan.mode === "dry-run";
    masker.add(secretsInData(plan.givenData));
    if (plan.trees.pillar) await learnSourceSecrets(masker, plan.trees.pillar);
    clearTimeout(headStart);
    conversation = new Conversation(request, plan, masker, transcript);
    resources.use(detach && addAbortListener(detach, () => link?.[Symbol.dispose]()));
    ending = yield* persevere(request, link, conversation);
    verdict = verdictOn(ending, transcript, plan, conversation);
  } catch (error) {
    if (detach?.aborted) return;
    const failure = failureOf(error);
    if (conversation?.mayHaveStarted ?? (request.resume !== undefined || request.mayHaveStarted)) {
      const cause = signal?.aborted
        ? "The cancel could not be confirmed"
        : "The host could not be asked how the run ended";
      verdict = lost(
        `${cause}, so Salt may have finished or may still be running`,
        signal?.aborted ? undefined : failure.message,
      );
    } else {
      verdict = signal?.aborted ? "cancelled" : failure;
      await link?.session?.stop();
    }
  }

  yield* transcript.finish();
  const result = resultOf(typeof verdict === "string" ? verdict : masker.maskFailure(verdict), transcript.evidence, {
    dryRun,
    noExitOnFailure: args.no_exit_on_failure,
  });
  yield { type: "output", text: summarize(result) };
  yield { type: "result", result };
  if (ending === "log-ended" && conversation?.folder && !detach?.aborted) await link?.cleanUp(conversation.folder);
}
