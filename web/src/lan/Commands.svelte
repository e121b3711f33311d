<!-- The menu of a person or a group, and the questions that its commands ask. -->
<script lang="ts">
  import Menu, { type Command } from "../controls/Menu.svelte";
  import Sheet from "../controls/Sheet.svelte";
  import { t } from "../i18n/language.svelte";
  import { visit } from "../outside/visit.svelte";
  import Asking from "./Asking.svelte";
  import Code from "./Code.svelte";
  import { office } from "./office.svelte";
  import { lan, part, shortKey } from "./requests";

  let { id, name }: { id: string; name: string } = $props();

  let asking = $state<"remove" | "block" | "leave">();
  let comparing = $state(false);
  const person = $derived(office.person(id));
  const ask = (what: NonNullable<typeof asking>) => ({ label: t(`colleagues.${what}`), run: () => (asking = what) });

  const commands: Command[] = $derived.by(() => {
    if (!person) return office.room(id)?.group?.left === false ? [ask("leave")] : [];
    const { favourite, standing } = person;
    const mine = [
      {
        label: t(favourite ? "colleagues.unfavour" : "colleagues.favour"),
        run: () => office.act("PUT", `/people/${part(id)}/favourite`, { favourite: !favourite }),
      },
      { label: t("colleagues.show_code"), run: () => (comparing = true) },
    ];
    if (visit.outside) return mine;
    if (standing === "blocked")
      return [...mine, { label: t("colleagues.unblock"), run: () => office.decide(id, "unblock") }];
    return [...mine, ...(standing === "friend" ? [ask("remove")] : []), ask("block")];
  });

  const request = () =>
    asking === "leave"
      ? lan("DELETE", `/groups/${part(id)}`)
      : lan("POST", `/people/${part(id)}/friendship`, { action: asking });
</script>

{#if commands.length}<Menu label={t("colleagues.actions", { name })} {commands} />{/if}
{#if asking}
  <Asking title={name} verb={t(`colleagues.${asking}`)} {request} onclose={() => (asking = undefined)}>
    {t(`colleagues.${asking}_sure`)}
  </Asking>
{:else if comparing && person}
  <Sheet title={name} onclose={() => (comparing = false)}>
    <div class="managing">
      <Code {person} />
      <p class="hint">{[t("colleagues.key", { key: shortKey(id) }), person.address].filter(Boolean).join(" · ")}</p>
    </div>
  </Sheet>
{/if}
