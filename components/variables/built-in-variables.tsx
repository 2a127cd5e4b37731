import { useMessages } from "@/components/i18n/use-messages";
import { Callout } from "@/components/ui/callout";
import { Section } from "@/components/ui/section";
import { Table } from "@/components/ui/table";

export function BuiltInVariables() {
  const t = useMessages("variables");
  return (
    <>
      <Section title={t.builtIn} description={t.builtInDescription}>
        <Table
          label={t.builtIn}
          rows={Object.entries(t.meanings)}
          rowKey={([name]) => name}
          columns={[
            {
              header: t.variable,
              cell: ([name]) => <code className="whitespace-nowrap text-xs">{`{{${name}}}`}</code>,
            },
            { header: t.holds, cell: ([, meaning]) => meaning },
          ]}
        />
      </Section>
      <Section title={t.trust} description={t.trustDescription}>
        <div className="grid @lg:grid-cols-2 gap-3">
          <Callout tone="success" title={t.trusted}>
            {t.trustedBody}
          </Callout>
          <Callout tone="warning" title={t.untrusted}>
            {t.untrustedBody}
          </Callout>
        </div>
      </Section>
    </>
  );
}
