import type { Tab } from "#ui/tabs.tsx";
import { ArgumentsForm } from "./arguments/arguments-form.tsx";
import { lacksStates } from "./draft.ts";
import { FilesTab } from "./files-tab.tsx";
import type { Editing } from "./use-draft.ts";
import { ValuesForm } from "./values-form.tsx";

/** `followed` is for a configuration that another team keeps, of which only the pillar can be changed. */
export function editorTabs({ draft, update, checked }: Editing, followed = false): Tab[] {
  const problems = checked?.ok === false ? checked.problems.filter((problem) => !lacksStates(problem)) : [];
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
