import type { Page } from "@playwright/test";

export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const combobox = (page: Page, name: string) => page.getByRole("combobox", { name, exact: true });
export const checkbox = (page: Page, name: string | RegExp) => page.getByRole("checkbox", { name, exact: true });
/** The hosts in a rollout's grid, each as its status and its name. */
export const cells = (page: Page) => page.getByRole("list", { name: "Batches" }).getByRole("link");

/** A state that notes each time it is applied, and then waits until the test makes the file `open`. */
export function gatedCounter(folder: string, name = "applied"): string {
  return `
count:
  cmd.run:
    - name: echo ${name} >> ${folder}/counter; until [ -e ${folder}/open ]; do sleep 0.05; done
`;
}

export function managedFile(path: string, contents: string): string {
  return `
site-config:
  file.managed:
    - name: ${path}
    - contents: "${contents}"
`;
}
