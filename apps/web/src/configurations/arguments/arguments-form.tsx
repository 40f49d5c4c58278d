import { Chip, Group, SegmentedControl, Stack, Text } from "@mantine/core";
import { parseArgumentsDocument, type Problem } from "@salt/core/model";
import { parseAsStringLiteral, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { useStateTree } from "#bundles/use-state-tree.ts";
import { FirstOf } from "#ui/first-of.tsx";
import { asSentence } from "#ui/form.tsx";
import { Section } from "#ui/page.tsx";
import { Notice } from "#ui/tone.tsx";
import { MappingField } from "#values/mapping-field.tsx";
import { type DraftProps, withArguments } from "../draft.ts";
import { ArgumentField } from "./argument-field.tsx";
import { FIELDS, GROUPS, namesIn } from "./fields.ts";
import { LayersField } from "./layers-field.tsx";
import { asLayers, asObject, asText } from "./loose.ts";

type FormProps = DraftProps & { problems: readonly Problem[]; followed: boolean };

/** A formula has no top file, so Salt must be told which of its states to apply. */
function StateChooser({ draft, update }: DraftProps): ReactNode {
  const args = asObject(draft.arguments);
  const { lacksTopFile, slsNames } = useStateTree(asLayers(args.local_state_tree));
  const chosen = asText(args.custom_state)
    .split(/[\s,]+/)
    .filter(Boolean);
  if (!lacksTopFile) return null;
  return (
    <Notice
      tone={chosen.length > 0 ? "quiet" : "warn"}
      title="This tree has no top.sls. Which states should be applied?"
    >
      {slsNames.length === 0 && <Text>It has no SLS files either. Upload the folder that holds them.</Text>}
      <Chip.Group
        multiple
        value={chosen}
        onChange={(names) => update((current) => withArguments(current, { custom_state: names.join(", ") }))}
      >
        <Group gap={6}>
          <FirstOf items={slsNames} noun="state" count={30}>
            {(names) =>
              names.map((name) => (
                <Chip key={name} value={name} size="xs">
                  {name}
                </Chip>
              ))
            }
          </FirstOf>
        </Group>
      </Chip.Group>
    </Notice>
  );
}

function errorOf(name: string, problems: readonly Problem[]): string {
  return problems
    .flatMap(({ argument, message }) => {
      const [first, index, ...rest] = argument.split(".");
      if (first !== name) return [];
      return /^\d+$/.test(index ?? "")
        ? `Entry ${Number(index) + 1}: ${[...rest, message].join(" ")}`
        : asSentence(message);
    })
    .join(". ");
}

function Fields({ draft, update, problems, followed }: FormProps): ReactNode {
  const args = asObject(draft.arguments);
  return (
    <Stack gap={18}>
      {Object.entries(GROUPS)
        .filter(([group]) => !followed || group === "Pillar")
        .map(([group, description]) => (
          <Section key={group} title={group} description={description}>
            {namesIn(group)
              .filter((name) => !followed || name === "local_pillar_roots")
              .map((name) => (
                <ArgumentField
                  key={name}
                  name={name}
                  value={args[name]}
                  error={errorOf(name, problems)}
                  onChange={(value) => update((current) => withArguments(current, { [name]: value }))}
                >
                  <Stack gap={6}>
                    <LayersField
                      kind={name === "local_state_tree" ? "states" : "pillar"}
                      draft={draft}
                      update={update}
                    />
                    {name === "local_state_tree" && <StateChooser draft={draft} update={update} />}
                  </Stack>
                </ArgumentField>
              ))}
          </Section>
        ))}
    </Stack>
  );
}

const VIEWS = [
  { value: "form", label: "Form" },
  { value: "yaml", label: "YAML" },
] as const;

export function ArgumentsForm({ draft, update, problems, followed }: FormProps): ReactNode {
  const [asked, setView] = useQueryState("view", parseAsStringLiteral(["form", "yaml"]).withDefault("form"));
  // The form can't show YAML that does not parse, and would overwrite it.
  const unparsed = typeof draft.arguments === "string";
  const view = unparsed ? "yaml" : asked;
  const loose = problems.filter(
    ({ argument }) => view === "yaml" || !Object.hasOwn(FIELDS, argument.split(".")[0] ?? ""),
  );
  const listed = loose.length > 0 && (
    <Notice tone="bad" title={view === "form" && "Put these right in the YAML view"}>
      {loose.map(({ argument, message }) => (
        <Text key={argument + message}>
          <code>{argument}</code> {message}
        </Text>
      ))}
    </Notice>
  );
  return (
    <>
      <SegmentedControl
        aria-label="View"
        size="xs"
        w="fit-content"
        data={[...VIEWS]}
        disabled={unparsed}
        value={view}
        onChange={(value) => void setView(value)}
      />
      {view === "yaml" && (
        <MappingField
          label="Arguments as YAML"
          description="The same arguments as in a file for salt-console apply. A source is the id of an uploaded bundle."
          maxHeight="60dvh"
          parse={parseArgumentsDocument}
          value={draft.arguments}
          onChange={followed ? undefined : (next) => update(() => ({ arguments: next }))}
        />
      )}
      {listed}
      {view === "form" && <Fields draft={draft} update={update} problems={problems} followed={followed} />}
    </>
  );
}
