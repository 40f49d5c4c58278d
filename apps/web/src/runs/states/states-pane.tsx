import { NativeSelect, SegmentedControl } from "@mantine/core";
import { isFinished } from "@salt/api/model";
import { ListChecks, ListFilter } from "lucide-react";
import { parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { useRole } from "#shell/session.ts";
import { SearchInput } from "#ui/filters.tsx";
import { formatNumber } from "#ui/format.ts";
import { Empty, Loaded } from "#ui/loaded.tsx";
import { VirtualList } from "#ui/virtual-list.tsx";
import { optionsOf } from "../status.tsx";
import type { Run } from "../use-run-stream.ts";
import { arrange, mentions, passes, spansOf, STATE_FILTERS, STATE_ORDERS, type StateOrder } from "./order.ts";
import { type State, StateItem } from "./state-item.tsx";
import { useStates } from "./use-states.ts";

const VIEW = {
  show: parseAsStringLiteral(STATE_FILTERS).withDefault("all"),
  order: parseAsStringLiteral(STATE_ORDERS).withDefault("failures"),
  filter: parseAsString.withDefault(""),
};
const FILTER_LABELS = { all: "All", failed: "Failed", changed: "Changed" };
const ORDER_LABELS: Record<StateOrder, string> = {
  failures: "Failures first",
  timeline: "Timeline",
  slowest: "Slowest first",
};
/** With no more changes than this, and no failure, their diffs are open from the start. */
const FEW_CHANGES = 3;

const keyOf = ({ order }: State): string => String(order);

function StateList({ run, states }: { run: Run; states: State[] }): ReactNode {
  const [{ show, order, filter }] = useQueryStates(VIEW);
  const text = useDeferredValue(filter);
  const seesDetail = useRole("operator");
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());
  const arranged = useMemo(() => arrange(states, order), [states, order]);
  const shown = useMemo(
    () => arranged.filter((state) => passes(show, state) && mentions(text, state)),
    [arranged, show, text],
  );
  const spans = useMemo(() => (order === "failures" ? undefined : spansOf(states)), [states, order]);
  const { changed = Infinity, pending = 0, failed } = run.counts ?? {};
  const opensChanges = failed === 0 && changed + pending <= FEW_CHANGES;

  if (states.length === 0) {
    return isFinished(run.status) ? (
      <Empty icon={ListChecks} title="No state ran">
        {run.mode === "install" ? "An install applies no states." : "The run ended before Salt reached one."}
      </Empty>
    ) : (
      <Empty icon={ListChecks} title="No state has finished yet">
        Each appears here as it does.
      </Empty>
    );
  }
  if (shown.length === 0) {
    return (
      <Empty icon={ListFilter} title="No state matches">
        Choose All, or change the filter.
      </Empty>
    );
  }
  return (
    <VirtualList key={`${show} ${order}`} label="States" items={shown} keyOf={keyOf} rowHeight={34}>
      {(state) => {
        const notable = state.outcome === "failed" || (opensChanges && passes("changed", state));
        const open = toggled.get(state.key) ?? (notable && !spans);
        const toggle = (): void => setToggled(new Map(toggled).set(state.key, !open));
        return (
          <StateItem
            runId={run.id}
            state={state}
            span={spans?.get(state.key)}
            open={open}
            onToggle={seesDetail ? toggle : undefined}
          />
        );
      }}
    </VirtualList>
  );
}

export function StatesPane({ run }: { run: Run }): ReactNode {
  const [{ show, order, filter }, setView] = useQueryStates(VIEW);
  const states = useStates(run.id, run.progress.done, isFinished(run.status));
  const filters = useMemo(
    () =>
      STATE_FILTERS.map((value) => ({
        value,
        label: `${FILTER_LABELS[value]} ${formatNumber(states.data?.filter((state) => passes(value, state)).length ?? 0)}`,
      })),
    [states.data],
  );
  return (
    <section className="panel" aria-label="States">
      <div className="toolbar">
        <SegmentedControl
          size="xs"
          aria-label="Show"
          data={filters}
          value={show}
          onChange={(value) => void setView({ show: value })}
        />
        <SearchInput
          size="xs"
          flex="1 1 90px"
          label="Filter"
          value={filter}
          onChange={(value) => void setView({ filter: value })}
        />
        <NativeSelect
          size="xs"
          aria-label="Order"
          data={optionsOf(ORDER_LABELS)}
          value={order}
          onChange={(event) => void setView({ order: event.currentTarget.value as StateOrder })}
        />
      </div>
      <Loaded query={states}>{(data) => <StateList run={run} states={data} />}</Loaded>
    </section>
  );
}
