import { Button, Group, Progress, Stack, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useDropzone } from "react-dropzone";
import { describeError } from "#api/errors.ts";
import { complain } from "#api/use-action.ts";
import { Notice } from "#ui/tone.tsx";
import { type ChosenFile, pack, send, type Uploaded, type UploadKind } from "./upload.ts";
import classes from "./bundles.module.css";

interface UploaderProps<Kind extends UploadKind> {
  kind: Kind;
  label: string;
  prompt: string;
  onUploaded: (result: Uploaded<Kind>, name: string, isLoneFile: boolean) => void;
}

function stageOf(share: number | undefined): string {
  if (share === undefined) return "Reading the files";
  return share < 1 ? `Uploading, ${Math.floor(share * 100)}%` : "Unpacking and checking";
}

export function Uploader<Kind extends UploadKind>({ kind, label, prompt, onUploaded }: UploaderProps<Kind>): ReactNode {
  const [share, setShare] = useState<number>();
  const cancel = useRef<AbortController>(undefined);
  const folderInput = useRef<HTMLInputElement>(null);
  const upload = useMutation({
    mutationKey: ["upload"],
    mutationFn: async (files: readonly ChosenFile[]) => {
      cancel.current = new AbortController();
      setShare(undefined);
      const packed = await pack(files, kind);
      return {
        name: packed.name,
        isLoneFile: packed.isLoneFile,
        result: await send(packed, { kind, signal: cancel.current.signal, onProgress: setShare }),
      };
    },
    onSuccess: ({ result, name, isLoneFile }) => onUploaded(result, name, isLoneFile),
  });
  const { getRootProps, getInputProps, isDragActive, open } = useDropzone({
    noClick: true,
    noKeyboard: true,
    noDrag: upload.isPending,
    noPaste: true,
    onDrop: (files) => upload.mutate(files),
    onError: complain,
  });
  return (
    <Stack gap={6}>
      <div
        {...getRootProps({ role: "group", "aria-label": label })}
        className={classes.dropzone}
        data-active={isDragActive || undefined}
      >
        <input {...getInputProps({ "aria-label": `${label}: files` })} />
        <input
          ref={folderInput}
          type="file"
          hidden
          aria-label={`${label}: folder`}
          {...{ webkitdirectory: "" }}
          onChange={({ currentTarget }) => {
            upload.mutate([...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
        <Upload className="dimmed" />
        {upload.isPending ? (
          <>
            <Text component="output" w={170}>
              {stageOf(share)}
            </Text>
            <Progress value={(share ?? 0) * 100} animated={share === 1} flex={1} aria-label="Upload" />
            <Button variant="default" onClick={() => cancel.current?.abort()}>
              Cancel
            </Button>
          </>
        ) : (
          <>
            <Text c="dimmed" flex="1 1 200px">
              {prompt}
            </Text>
            <Group gap={6}>
              <Button variant="default" onClick={() => folderInput.current?.click()}>
                Choose folder
              </Button>
              <Button variant="default" onClick={open}>
                {kind === "files" || kind === "import" ? "Choose file" : "Choose archive"}
              </Button>
            </Group>
          </>
        )}
      </div>
      {upload.isError && <Notice tone="bad">{describeError(upload.error)}</Notice>}
    </Stack>
  );
}
