import type { Tab } from "#ui/tabs.tsx";
import { ArgumentsForm } from "./arguments/arguments-form.tsx";
import { FilesTab } from "./files-tab.tsx";
import type { Editing } from "./use-draft.ts";
import { ValuesForm } from "./values-form.tsx";

/** `followed` is for a configuration that another team keeps, of which only the pillar can be changed. */
export function editorTabs({ draft, update, checked }: Editing, followed = false): Tab[] {
  // A form that has no states yet is not a mistake. The bar under it says what is missing.
  const problems =
    checked?.ok === false
      ? checked.problems.filter(({ argument, message }) => argument !== "local_state_tree" || message !== "is required")
      : [];
  return [
    {
      id: "arguments",
      label: "Arguments",
      content: <ArgumentsForm draft={draft} update={update} problems={problems} followed={followed} />,
    },
    { id: "files", label: "Files", content: <FilesTab draft={draft} update={update} statesLocked={followed} /> },
    { id: "values", label: "Pillar values", content: <ValuesForm draft={draft} update={update} /> },
  ];
}
