import { Group, Stack, Textarea, TextInput } from "@mantine/core";
import type { UploadResult } from "@salt/api";
import type { Json, JsonObject } from "@salt/core/model";
import type { ReactNode } from "react";
import { BundleCard } from "#bundles/bundle-card.tsx";
import { Uploader } from "#bundles/uploader.tsx";
import { ListEditor } from "#ui/list-editor.tsx";
import { asList, asObject, asText } from "./loose.ts";

export function ExtraFiles({
  value,
  onChange,
}: {
  value: Json | undefined;
  onChange: (value: Json) => void;
}): ReactNode {
  const files = asList(value).map(asObject);
  const onUploaded = ({ files: bundle }: UploadResult, name: string, isLoneFile: boolean): void => {
    if (bundle) onChange([...files, { source: isLoneFile ? `${bundle.id}/${name}` : bundle.id, destination: "" }]);
  };
  return (
    <Stack gap={6}>
      <Uploader
        kind="files"
        label="Upload files"
        prompt="Drop a file or a folder to copy to the host"
        onUploaded={onUploaded}
      />
      <ListEditor<JsonObject>
        noun="file"
        addLabel="Write a file here"
        blank={{ content: "", destination: "" }}
        items={files}
        onChange={onChange}
      >
        {(file, update, name) => (
          <Group gap={6} align="flex-start">
            {file.source ? (
              <BundleCard source={asText(file.source)} />
            ) : (
              <Textarea
                aria-label={`Content of ${name}`}
                placeholder="Content"
                classNames={{ input: "mono" }}
                flex="3 1 240px"
                autosize
                maxRows={10}
                spellCheck={false}
                value={asText(file.content)}
                onChange={(event) => update({ ...file, content: event.currentTarget.value })}
              />
            )}
            <TextInput
              aria-label={`Destination of ${name}`}
              placeholder="Destination on the host"
              classNames={{ input: "mono" }}
              flex="2 1 160px"
              spellCheck={false}
              value={asText(file.destination)}
              onChange={(event) => update({ ...file, destination: event.currentTarget.value })}
            />
          </Group>
        )}
      </ListEditor>
    </Stack>
  );
}
