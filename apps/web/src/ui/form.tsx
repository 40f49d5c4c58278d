import { Button, Group, Stack, Text } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import { modals } from "@mantine/modals";
import type { Problem } from "@salt/core/model";
import type { ReactNode } from "react";
import { describeError, problemsOf } from "#api/errors.ts";
import { useAction } from "#api/use-action.ts";
import { Notice } from "./tone.tsx";

export function asSentence(message: string): string {
  return message.charAt(0).toUpperCase() + message.slice(1);
}

interface FormProps<Values> {
  /** Its field names are those of the API's input, so that the API's problems find their fields. */
  form?: Pick<UseFormReturnType<Values>, "setErrors" | "getInputNode">;
  submit: string;
  /** The submit button takes the form's width. */
  wide?: boolean;
  danger?: boolean;
  onSubmit: () => Promise<unknown>;
  onCancel?: () => void;
  children?: ReactNode;
}

export function Form<Values>({
  form,
  submit,
  wide,
  danger,
  onSubmit,
  onCancel,
  children,
}: FormProps<Values>): ReactNode {
  const hasField = ({ argument }: Problem): boolean => Boolean(form?.getInputNode(argument));
  const action = useAction(onSubmit, (error) => {
    const placed = problemsOf(error).filter(hasField);
    form?.setErrors(Object.fromEntries(placed.map(({ argument, message }) => [argument, asSentence(message)])));
    if (placed[0]) form?.getInputNode(placed[0].argument)?.focus();
  });
  const problems = problemsOf(action.error);
  const shownInFields = problems.length > 0 && problems.every(hasField);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        // React hands a dialog's submit to the form that the dialog was opened from.
        event.stopPropagation();
        form?.setErrors({});
        if (!action.isPending) action.mutate();
      }}
    >
      <Stack gap="sm">
        {children}
        {action.isError && !shownInFields && (
          <Notice tone="bad">
            <Text className="verbatim">{describeError(action.error)}</Text>
          </Notice>
        )}
        <Group justify={onCancel ? "flex-end" : "flex-start"} gap={8} mt={4} grow={wide}>
          {onCancel && (
            <Button variant="default" onClick={onCancel}>
              Cancel
            </Button>
          )}
          <Button type="submit" loading={action.isPending} color={danger ? "red" : undefined}>
            {submit}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

/** A stray click outside it does not close it, so nothing typed is lost. */
export function openDialog(title: string, render: (close: () => void) => ReactNode, size = "md"): void {
  const modalId = `dialog-${title}`;
  modals.open({ modalId, title, size, closeOnClickOutside: false, children: render(() => modals.close(modalId)) });
}

interface Confirmation {
  title: string;
  /** What will happen. */
  body: ReactNode;
  action: string;
  danger?: boolean;
  onConfirm: () => Promise<unknown>;
}

export function confirm({ title, body, action, danger = true, onConfirm }: Confirmation): void {
  openDialog(title, (close) => (
    <Form submit={action} danger={danger} onCancel={close} onSubmit={() => onConfirm().then(close)}>
      <Text component="div">{body}</Text>
    </Form>
  ));
}
