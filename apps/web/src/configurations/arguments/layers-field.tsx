import { Anchor, Checkbox, Group, Stack, Text, TextInput } from "@mantine/core";
import type { UploadResult } from "@salt/api";
import type { Layer } from "@salt/core/model";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { useAction } from "#api/use-action.ts";
import { BundleCard } from "#bundles/bundle-card.tsx";
import { Uploader } from "#bundles/uploader.tsx";
import { GitLayerMenu } from "#git/layer-menu.tsx";
import { ListEditor } from "#ui/list-editor.tsx";
import { Notice } from "#ui/tone.tsx";
import { type DraftProps, withArguments } from "../draft.ts";
import { asLayers, asObject } from "./loose.ts";

const ARGUMENT_OF = { states: "local_state_tree", pillar: "local_pillar_roots" } as const;
type Kind = keyof typeof ARGUMENT_OF;

const STARTERS: Record<Kind, Record<string, string>> = {
  states: { "top.sls": "base:\n  '*':\n    - common\n", "common.sls": "nothing-yet:\n  test.nop\n" },
  pillar: { "top.sls": "base:\n  '*':\n    - common\n", "common.sls": "# key: value\n" },
};

export function MountInput({
  name,
  layer,
  onChange,
}: {
  name: string;
  layer: Layer;
  onChange: (mount: string) => void;
}): ReactNode {
  return (
    <TextInput
      aria-label={`Folder of ${name}`}
      title="The folder of the tree in which this layer appears"
      placeholder="At the root"
      classNames={{ input: "mono" }}
      flex="1 1 110px"
      spellCheck={false}
      value={layer.mount}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}

function describeRoots(result: UploadResult, name: string): string {
  return (["states", "pillar"] as const)
    .flatMap((kind) => {
      const root = result[kind]?.root;
      return root === undefined ? [] : `the ${kind} ${root ? `in ${root}/` : `at the top of ${name}`}`;
    })
    .join(" and ");
}

/** A new upload replaces a lone layer, unless it is asked to join it. */
function place(layers: Layer[], source: string, asLayer: boolean): Layer[] {
  return layers.length === 1 && !asLayer
    ? [{ source, mount: layers[0]?.mount ?? "" }]
    : [{ source, mount: "" }, ...layers];
}

export function LayersField({ kind, draft, update }: DraftProps & { kind: Kind }): ReactNode {
  const argument = ARGUMENT_OF[kind];
  const layers = asLayers(asObject(draft.arguments)[argument]);
  const [asLayer, setAsLayer] = useState(false);
  const [found, setFound] = useState<{ text: string; spare?: { kind: Kind; id: string } }>();
  const add = (to: Kind, source: string): void =>
    update((current) => {
      const present = asLayers(asObject(current.arguments)[ARGUMENT_OF[to]]);
      return withArguments(current, { [ARGUMENT_OF[to]]: place(present, source, asLayer) });
    });

  const onUploaded = (result: UploadResult, name: string): void => {
    const other = kind === "states" ? "pillar" : "states";
    const [own, second] = [result[kind], result[other]];
    const otherIsFree = asLayers(asObject(draft.arguments)[ARGUMENT_OF[other]]).length === 0;
    if (own) add(kind, own.id);
    if (second && otherIsFree) add(other, second.id);
    setFound({
      text: `Found ${describeRoots(result, name)}.`,
      spare: second && !otherIsFree ? { kind: other, id: second.id } : undefined,
    });
  };
  const startEmpty = useAction(async () => {
    const changes = Object.entries(STARTERS[kind]).map(([path, text]) => ({ path, text }));
    add(kind, (await api.bundles.edit.mutate({ name: kind, changes })).id);
    setFound({ text: "Made a top.sls and a common.sls. Edit them under Files." });
  });
  const purpose =
    layers.length === 0 ? "" : layers.length === 1 && !asLayer ? " to replace it" : " to add a layer on top";
  const spare = found?.spare;
  return (
    <Stack gap={6}>
      {layers.length > 0 && (
        <ListEditor
          noun={`${kind} layer`}
          ordered
          items={layers}
          onChange={(next) => update((current) => withArguments(current, { [argument]: next }))}
        >
          {(layer, change, name) => (
            <Group gap={6}>
              <BundleCard source={layer.source} />
              <MountInput name={name} layer={layer} onChange={(mount) => change({ ...layer, mount })} />
            </Group>
          )}
        </ListEditor>
      )}
      <Uploader
        kind={kind}
        label={`Upload ${kind}`}
        prompt={`Drop a folder, zip or tar.gz${purpose}`}
        onUploaded={onUploaded}
      />
      {layers.length === 1 && (
        <Checkbox
          label="Add the next upload as a further layer"
          checked={asLayer}
          onChange={(event) => setAsLayer(event.currentTarget.checked)}
        />
      )}
      {layers.length === 0 && (
        <Anchor component="button" type="button" ta="left" fz="xs" w="fit-content" onClick={() => startEmpty.mutate()}>
          Or write the {kind} here
        </Anchor>
      )}
      <GitLayerMenu
        kind={kind}
        onPick={(source) =>
          update((current) => withArguments(current, { [argument]: [...layers, { source, mount: "" }] }))
        }
      />
      {found && (
        <Notice tone="good">
          <Text>
            {found.text}{" "}
            {spare && (
              <Anchor
                component="button"
                type="button"
                underline="always"
                onClick={() => {
                  add(spare.kind, spare.id);
                  setFound({ text: found.text });
                }}
              >
                Use its {spare.kind} too
              </Anchor>
            )}
          </Text>
        </Notice>
      )}
    </Stack>
  );
}
