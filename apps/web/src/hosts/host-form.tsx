import { Checkbox, Group, NumberInput, Stack, Textarea, TextInput } from "@mantine/core";
import { useForm, type UseFormReturnType } from "@mantine/form";
import type { RouterInputs } from "@salt/api";
import { DEFAULT_POOL } from "@salt/api/model";
import { connectionSchema } from "@salt/core/model";
import type { ReactNode } from "react";
import { ProtectedField } from "#approvals/protection.tsx";
import { descriptionOf } from "#configurations/arguments/fields.ts";
import { CredentialSelect } from "#credentials/credential-select.tsx";
import { useRole } from "#shell/session.ts";
import { Form } from "#ui/form.tsx";
import { Section } from "#ui/page.tsx";
import { RemoteSelect } from "#ui/remote-select.tsx";
import { useUnsaved } from "#ui/use-unsaved.ts";
import { PoolField } from "#workers/pool-field.tsx";
import type { Host } from "./host.ts";
import { TagsField } from "./tags.tsx";

type HostInput = RouterInputs["hosts"]["create"];

interface Hop {
  address: string;
  port: number | string;
  user: string;
  credentialId: string | null;
}

interface Values extends Hop {
  name: string;
  hostKey: string;
  viaBastion: boolean;
  bastion: Hop;
  bastionHostKey: string;
  timeout: string;
  minionId: string;
  tags: string[];
  pool: string;
  protected: boolean;
  configurationId: string | null;
}

function valuesOf(host: Host | undefined): Values {
  const { bastion } = host ?? {};
  return {
    name: host?.name ?? "",
    address: host?.address ?? "",
    port: host?.port ?? 22,
    user: host?.user ?? "root",
    credentialId: host?.credentialId ?? null,
    hostKey: host?.hostKey ?? "",
    viaBastion: Boolean(bastion),
    bastion: {
      address: bastion?.address ?? "",
      port: bastion?.port ?? "",
      user: bastion?.user ?? "",
      credentialId: bastion?.credentialId ?? null,
    },
    bastionHostKey: host?.bastionHostKey ?? "",
    timeout: host ? `${host.timeout}s` : "5m",
    minionId: host?.minionId ?? "",
    tags: host?.tags ?? [],
    pool: host?.pool ?? DEFAULT_POOL,
    protected: host?.protected ?? false,
    configurationId: host?.configurationId ?? null,
  };
}

function inputOf({ viaBastion, bastion, ...values }: Values): HostInput {
  return {
    ...values,
    name: values.name || values.address,
    port: Number(values.port),
    credentialId: values.credentialId ?? "",
    bastion: viaBastion ? { ...bastion, port: bastion.port === "" ? null : Number(bastion.port) } : null,
  };
}

interface HopFieldsProps {
  form: UseFormReturnType<Values>;
  isBastion?: boolean;
  routeLocked: boolean;
  keyLocked: boolean;
}

function HopFields({ form, isBastion, routeLocked, keyLocked }: HopFieldsProps): ReactNode {
  const label = (name: string): string => (isBastion ? `Bastion ${name.toLowerCase()}` : name);
  const field = (
    name: keyof Hop,
    title: string,
  ): ReturnType<typeof form.getInputProps> & { label: string; disabled: boolean } => ({
    label: label(title),
    disabled: routeLocked,
    ...(isBastion && name !== "address" ? { placeholder: "The host's" } : { required: true }),
    ...form.getInputProps(isBastion ? `bastion.${name}` : name),
  });
  return (
    <>
      <Group align="flex-start" gap="sm">
        <TextInput
          flex="3 1 220px"
          placeholder="Name or IP address"
          spellCheck={false}
          {...field("address", "Address")}
        />
        <NumberInput
          flex="1 1 90px"
          hideControls
          allowDecimal={false}
          allowNegative={false}
          {...field("port", "Port")}
        />
        <TextInput flex="2 1 120px" spellCheck={false} {...field("user", "User")} />
      </Group>
      <CredentialSelect clearable={isBastion} {...field("credentialId", "Credential")} />
      <Textarea
        label={label("Host key")}
        description="Its public key, or that of the CA that signed it. Leave it empty to approve the fingerprint after a test."
        autosize
        maxRows={4}
        spellCheck={false}
        classNames={{ input: "mono" }}
        disabled={keyLocked}
        {...form.getInputProps(isBastion ? "bastionHostKey" : "hostKey")}
      />
    </>
  );
}

interface HostFormProps {
  host?: Host;
  /** `changed` holds only what differs from the stored host. */
  onSave: (all: HostInput, changed: Partial<HostInput>) => Promise<unknown>;
}

function differences<Fields extends object>(fields: Fields, base: Fields): Partial<Fields> {
  const differs = ([name, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(base[name as keyof Fields]);
  return Object.fromEntries(Object.entries(fields).filter(differs)) as Partial<Fields>;
}

function HostFields({ host, onSave }: HostFormProps): ReactNode {
  const stored = valuesOf(host);
  const [edits, setEdits] = useUnsaved<Partial<Values>>(`host ${host?.id}`);
  const form = useForm<Values>({
    initialValues: { ...stored, ...edits },
    onValuesChange: (values) => {
      const edited = differences(values, stored);
      setEdits(() => (Object.keys(edited).length > 0 ? edited : undefined));
    },
  });
  const locked = !useRole("admin") && host !== undefined;
  const save = async (): Promise<void> => {
    const all = inputOf(form.values);
    await onSave(all, differences(all, inputOf(stored)));
    setEdits(() => undefined);
  };
  return (
    <Form form={form} submit={host ? "Save host" : "Add host"} onSubmit={save}>
      <Stack gap={18}>
        <Section
          title="Connection"
          description={
            locked
              ? "Only an admin can change where a credential is sent, or a trusted key."
              : "How the console logs in, over SSH."
          }
        >
          <HopFields form={form} routeLocked={locked} keyLocked={locked && host.hostKey !== null} />
          <TextInput
            label="Timeout"
            description={connectionSchema.shape.timeout.description}
            {...form.getInputProps("timeout")}
          />
          <PoolField disabled={locked} {...form.getInputProps("pool")} />
          <Checkbox
            label="Connect through a bastion"
            disabled={locked}
            {...form.getInputProps("viaBastion", { type: "checkbox" })}
          />
          {form.values.viaBastion && (
            <HopFields form={form} isBastion routeLocked={locked} keyLocked={locked && host.bastionHostKey !== null} />
          )}
        </Section>
        <Section title="In the console" description="How it is listed, and what Run applies to it.">
          <TextInput label="Name" placeholder={form.values.address || "The address"} {...form.getInputProps("name")} />
          <RemoteSelect
            of="configurations"
            label="Usual configuration"
            placeholder="None"
            clearable
            {...form.getInputProps("configurationId")}
          />
          <TagsField
            label="Tags"
            description="For finding hosts, for rollouts, and for limiting pillar to some of them."
            {...form.getInputProps("tags")}
          />
          <TextInput
            label="Minion id"
            description={descriptionOf("minion_id")}
            spellCheck={false}
            {...form.getInputProps("minionId")}
          />
          <ProtectedField host={host} {...form.getInputProps("protected", { type: "checkbox" })} />
        </Section>
      </Stack>
    </Form>
  );
}

/** When someone else changes the host, the form starts again from that, with what was typed laid over it. */
export function HostForm(props: HostFormProps): ReactNode {
  return <HostFields key={JSON.stringify(valuesOf(props.host))} {...props} />;
}
