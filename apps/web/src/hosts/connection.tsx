import { Button, Checkbox, Text } from "@mantine/core";
import type { RouterOutputs } from "@salt/api";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { useAction } from "#api/use-action.ts";
import { FailureNotice } from "#runs/failure.tsx";
import { openInstallSalt } from "#runs/run-dialogs.tsx";
import { useRole } from "#shell/session.ts";
import { Snippet } from "#ui/copy.tsx";
import { Notice } from "#ui/tone.tsx";
import type { Host } from "./host.ts";

type TestResult = RouterOutputs["hosts"]["test"];

const PRIVILEGES = { root: "as root", sudo: "with sudo", user: "without sudo" };

interface KeyApprovalProps {
  host: Host;
  pending: NonNullable<Host["pendingKey"]>;
  onApproved: () => void;
}

function KeyApproval({
  host,
  pending: { hop, address, key, fingerprint, changed },
  onApproved,
}: KeyApprovalProps): ReactNode {
  const [checked, setChecked] = useState(false);
  const mayApprove = useRole(changed ? "admin" : "operator");
  const approve = useAction(() => api.hosts.approveKey.mutate({ id: host.id, fingerprint }).then(onApproved));
  const keyType = /ed25519|ecdsa|rsa/.exec(key)?.[0];
  return (
    <Notice
      tone={changed ? "bad" : "warn"}
      title={changed ? `The ${hop}'s key has changed` : `Approve the ${hop}'s key`}
    >
      <Text>
        {changed
          ? `${address} showed another key than the trusted one. It was reinstalled, or someone is intercepting the connection.`
          : `${address} showed this key.`}{" "}
        Nothing is sent to it until the key is approved. Compare it with what{" "}
        <code>ssh-keygen -lf /etc/ssh/ssh_host_{keyType}_key.pub</code> prints on that machine.
      </Text>
      <Snippet label="Fingerprint">{fingerprint}</Snippet>
      {changed && (
        <Text>
          Trusted until now: <code>{host.fingerprints[hop].map((known) => known.fingerprint).join(", ")}</code>
        </Text>
      )}
      {mayApprove && changed && (
        <Checkbox
          label="I have compared it on the machine itself"
          checked={checked}
          onChange={(event) => setChecked(event.currentTarget.checked)}
        />
      )}
      {mayApprove ? (
        <div>
          <Button
            color={changed ? "red" : undefined}
            disabled={changed && !checked}
            loading={approve.isPending}
            onClick={() => approve.mutate()}
          >
            Approve key
          </Button>
        </div>
      ) : (
        <Text fw={500}>Ask {changed ? "an admin" : "an operator"} to approve it.</Text>
      )}
    </Notice>
  );
}

interface ConnectionNoticeProps {
  host: Host;
  result?: TestResult;
  testing: boolean;
  onTest: () => void;
}

/** What stands between the console and this host, or what the last test found. */
export function ConnectionNotice({ host, result, testing, onTest }: ConnectionNoticeProps): ReactNode {
  const operates = useRole("operator");
  if (testing) return <Notice tone="info">Connecting to {host.address}</Notice>;
  if (host.pendingKey)
    return <KeyApproval key={host.pendingKey.fingerprint} host={host} pending={host.pendingKey} onApproved={onTest} />;
  if (result?.ok) {
    return (
      <Notice tone="good" title={`Connected ${PRIVILEGES[result.privilege]}`}>
        <Text>
          {result.os},{" "}
          {result.saltVersion
            ? `Salt ${result.saltVersion}.`
            : "with no Salt yet. The first run installs it, and a dry run needs it."}
        </Text>
        {!result.saltVersion && (
          <div>
            <Button variant="default" onClick={() => openInstallSalt([host])}>
              Install Salt
            </Button>
          </div>
        )}
      </Notice>
    );
  }
  if (result && !result.failure.hostKey) return <FailureNotice failure={result.failure} />;
  if (host.keyTrusted || !operates) return null;
  return (
    <Notice tone="info" title="This host's key is not known yet">
      Test the connection to see its fingerprint and approve it.
    </Notice>
  );
}
