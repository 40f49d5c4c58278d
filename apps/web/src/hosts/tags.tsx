import { Group, TagsInput, type TagsInputProps } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { Tag } from "#ui/tone.tsx";

export function useTags(): string[] {
  return useQuery(trpc.hosts.tags.queryOptions()).data?.map(({ tag }) => tag) ?? [];
}

export function TagsField(props: TagsInputProps): ReactNode {
  return <TagsInput data={useTags()} limit={30} splitChars={[",", " "]} {...props} />;
}

export function Tags({ tags, max = Infinity }: { tags: readonly string[]; max?: number }): ReactNode {
  return (
    <Group gap={4}>
      {tags.slice(0, max).map((tag) => (
        <Tag key={tag}>{tag}</Tag>
      ))}
      {tags.length > max && <Tag>+{tags.length - max}</Tag>}
    </Group>
  );
}
