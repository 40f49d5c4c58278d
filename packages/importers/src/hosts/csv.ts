import { posix } from "node:path";
import { InvalidInputError, messageOf } from "@salt/core";
import { parse } from "csv-parse/sync";
import type { Collector } from "../collector.ts";
import { parseAddress } from "./address.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const ROWS_ABOVE_HEADER = 20;

/** The headers of each column, with all but letters and digits removed. */
const COLUMNS = {
  name: /^(name|alias|label|server|servername|displayname)$/,
  address: /^(address|ip|ipaddress|ipaddr|ipv4|ipv6|publicip|sshhost)$/,
  host: /^(host|hostname|fqdn)$/,
  port: /^(ssh)?port$/,
  user: /^(ssh)?(user|username|login)$/,
  password: /^(ssh)?(password|passwd)$/,
  key: /^(privatekeyfile|keyfile|identityfile)$/,
  hostKey: /^hostkey$/,
  bastion: /^(bastion|bastionhost|jumphost|proxyjump)$/,
  minionId: /^minion(id)?$/,
  tags: /^(tags?|groups?)$/,
  configuration: /^(configuration|config)$/,
};
type Column = keyof typeof COLUMNS;

interface Row {
  cells: string[];
  line: number;
}

function columnOf(header: string): Column | undefined {
  const plain = header
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/\(.*\)|[^a-z\d]/g, "");
  return (Object.keys(COLUMNS) as Column[]).find((column) => COLUMNS[column].test(plain));
}

function readRows(text: string, delimiter: string, limit?: number): Row[] {
  const rows: Row[] = [];
  const options = {
    delimiter,
    to: limit,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== "\t",
  };
  parse(text, { ...options, on_record: (cells: string[], { lines }) => void rows.push({ cells, line: lines }) });
  return rows;
}

/** The delimiter and row that give the most known columns, with an address among them. */
function findHeader(text: string): { delimiter: string; row: number } | undefined {
  const candidates = DELIMITERS.flatMap((delimiter) => {
    try {
      return readRows(text, delimiter, ROWS_ABOVE_HEADER).map(({ cells }, row) => ({
        delimiter,
        row,
        columns: new Set(cells.flatMap((cell) => columnOf(cell) ?? [])),
      }));
    } catch {
      return [];
    }
  });
  return candidates
    .filter(({ columns }) => columns.has("address") || columns.has("host"))
    .sort((a, b) => b.columns.size - a.columns.size)[0];
}

export function hasHostsHeader(text: string): boolean {
  return findHeader(text) !== undefined;
}

export async function readCsv(collector: Collector, path: string, text: string): Promise<void> {
  const file = collector.files.show(path);
  const found = findHeader(text);
  if (!found) throw new InvalidInputError(`${file} has no header row with a column named host or address`);
  let rows: Row[];
  try {
    rows = readRows(text, found.delimiter).slice(found.row);
  } catch (error) {
    // The rest of the message quotes the cell, which can hold a password.
    throw new InvalidInputError(
      `${file} is not valid CSV: ${messageOf(error).split(":")[0]}${/ at line \d+/.exec(messageOf(error))?.[0] ?? ""}`,
    );
  }
  const [{ cells: headers, line: headerLine } = { cells: [], line: 1 }, ...body] = rows;
  const columns = headers.map(columnOf);
  for (const [index, column] of columns.entries()) {
    if (column && columns.indexOf(column) < index) {
      throw new InvalidInputError(
        `${file}, line ${headerLine}: the columns ${headers[columns.indexOf(column)]} and ${headers[index]} mean the same. Remove or rename one`,
      );
    }
    if (!column && headers[index]?.trim())
      collector.notice({ file, line: headerLine }, `The column ${headers[index]?.trim()} is not carried over`);
  }

  for (const { cells, line } of body) {
    const origin = { file, line };
    // A password is taken as it stands. Elsewhere, a spreadsheet's padding and its text markers mean nothing.
    const raw = (column: Column): string => cells[columns.indexOf(column)] ?? "";
    const cell = (column: Column): string =>
      raw(column)
        .replaceAll(/[\u200b\ufeff]/g, "")
        .trim()
        .replace(/^'|^="(.*)"$/, "$1");
    const isHeaderAgain = cells.every((value, index) => value === headers[index]);
    if (isHeaderAgain || cells.every((value) => value.trim() === "") || cells[0]?.startsWith("#")) continue;
    if (cells.slice(headers.length).some((value) => value.trim())) {
      throw new InvalidInputError(
        `${file}, line ${line}: has more cells than the header. Put quotes around a value that holds "${found.delimiter}"`,
      );
    }
    const target = cell("address") || cell("host");
    if (!target || /\s/.test(target)) {
      collector.notice(origin, "This row is left out, because it has no address");
      continue;
    }
    const address = parseAddress(target);
    const bastion = cell("bastion") ? parseAddress(cell("bastion")) : undefined;
    collector.addHost({
      ...origin,
      name: cell("name") || cell("host") || target,
      minionId: cell("minionId") || undefined,
      configuration: cell("configuration") || undefined,
      tags: cell("tags")
        .split(/[\s,;|]+/)
        .filter(Boolean),
      questions: [],
      connection: {
        host: address.host,
        // A port is a whole number, so a separator before three digits groups thousands.
        port:
          cell("port")
            .replace(/[.,]00?$/, "")
            .replace(/^(\d{1,2})[.,'’\s](\d{3})$/, "$1$2") || address.port,
        user: cell("user") || address.user,
        password: raw("password"),
        private_key: await collector.readKey(origin, posix.dirname(path), cell("key")),
        host_key: cell("hostKey"),
        ...(bastion && { bastion_host: bastion.host, bastion_port: bastion.port ?? 22, bastion_user: bastion.user }),
      },
    });
  }
}
