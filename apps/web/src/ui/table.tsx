import { type MantineBreakpoint, VisuallyHidden } from "@mantine/core";
import type { ReactNode } from "react";
import classes from "./ui.module.css";

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** Stands in for the title, as a tick box does. `null` shows nothing. */
  header?: ReactNode;
  /** Left out on screens narrower than this. */
  from?: MantineBreakpoint;
  /** As wide as its content and no wider. */
  narrow?: boolean;
}

interface TableProps<Row> {
  label: string;
  rows: readonly Row[];
  columns: readonly (Column<Row> | false)[];
  empty?: ReactNode;
}

export function Table<Row extends { id: string | number }>({
  label,
  rows,
  columns,
  empty,
}: TableProps<Row>): ReactNode {
  const shown = columns.filter((column) => column !== false);
  const layout = ({ from, narrow }: Column<Row>): object => ({
    className: from && `mantine-visible-from-${from}`,
    "data-narrow": narrow || undefined,
  });
  if (rows.length === 0) return <div className="panel">{empty}</div>;
  return (
    <div className="panel">
      <table className={classes.table} aria-label={label}>
        <thead>
          <tr>
            {shown.map((column) => (
              <th key={column.title} scope="col" {...layout(column)}>
                {column.header === undefined
                  ? column.title
                  : (column.header ?? <VisuallyHidden>{column.title}</VisuallyHidden>)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              {shown.map((column) => (
                <td key={column.title} {...layout(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function actionsColumn<Row>(cell: (row: Row) => ReactNode): Column<Row> {
  return { title: "Actions", header: null, narrow: true, cell };
}
