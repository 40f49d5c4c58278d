import { notifications } from "@mantine/notifications";
import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { queryClient } from "./client.ts";
import { describeError } from "./errors.ts";

export function announce(message: string): void {
  notifications.show({ message, color: "teal", role: "status" });
}

export function complain(error: unknown): void {
  notifications.show({ message: describeError(error), color: "red", autoClose: 10_000 });
}

/** Something that changes the server's data. Whatever is on screen is loaded again after it. */
export function useAction<Input = void, Output = unknown>(
  act: (input: Input) => Promise<Output>,
  onError: (error: unknown) => void = complain,
): UseMutationResult<Output, unknown, Input> {
  return useMutation({
    mutationFn: act,
    onError: (error) => onError(error),
    onSuccess: () => void queryClient.invalidateQueries(),
  });
}

/** An action that ends on another page, so that what is on screen is not worth loading again. */
export function useLeavingAction<Input = void>(
  act: (input: Input) => Promise<void>,
): UseMutationResult<void, unknown, Input> {
  return useMutation({ mutationFn: act, onError: (error) => complain(error) });
}
