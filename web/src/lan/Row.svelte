<!-- A person or a group in the list. A request that is open shows its code and its answers. -->
<script lang="ts">
  import Star from "@lucide/svelte/icons/star";
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import { isRepeatClick } from "../controls/keys";
  import { t } from "../i18n/language.svelte";
  import { visit } from "../outside/visit.svelte";
  import Code from "./Code.svelte";
  import Commands from "./Commands.svelte";
  import Face from "./Face.svelte";
  import { office, type Decision } from "./office.svelte";

  let { id }: { id: string } = $props();

  const person = $derived(office.person(id));
  const room = $derived(office.room(id));
  const name = $derived(person ? office.label(id) : (room?.name ?? ""));
  const unread = $derived(office.unread(id));
  const pending = $derived(person?.standing === "asking" || person?.standing === "asked");
  const note = $derived.by(() => {
    if (person?.standing === "asking" || person?.standing === "asked") return t(`colleagues.is_${person.standing}`);
    if (person && person.standing !== "friend") return person.address ?? "";
    const last = room?.last;
    if (last && !last.event) return last.attachment?.name ?? last.text.slice(0, 200);
    return person ? t(person.online ? "colleagues.online" : "colleagues.offline") : "";
  });

  // The rows move as one is answered, so the second half of a double click could land on someone else.
  const decide = (action: Decision) => (event: MouseEvent) => isRepeatClick(event) || office.decide(id, action);
</script>

{#snippet words()}
  <Face {person} />
  <span class="words">
    <span class="name">
      <bdi class="clipped">{name}</bdi>
      {#if person?.favourite}<Star role="img" aria-label={t("colleagues.favourite")} />{/if}
    </span>
    <!-- Never on a friend, whom any stranger could else make look doubtful. -->
    {#if person?.namesake && person.standing !== "friend"}<span class="tag warning">
        {t("colleagues.namesake")}
      </span>{/if}
    <small class="clipped">{note}</small>
  </span>
  {#if unread}<span class="unread" role="img" aria-label={t("colleagues.unread", { count: unread })}>
      {unread}
    </span>{/if}
{/snippet}

<li class={{ pending, asking: person?.standing === "asking", current: office.opened?.room === id }}>
  <div class="line">
    {#if room || person?.standing === "friend"}
      <button class="who" aria-current={office.opened?.room === id} onclick={() => (office.opened = { room: id })}>
        {@render words()}
      </button>
    {:else}
      <div class="who">{@render words()}</div>
    {/if}
    {#if person?.standing === "stranger" && !visit.outside}
      <button
        class="button square"
        aria-label={t("colleagues.ask")}
        title={t("colleagues.ask")}
        onclick={decide("ask")}
      >
        <UserPlus />
      </button>
    {/if}
    <Commands {id} {name} />
  </div>
  {#if person && pending}
    <div class="request">
      <Code {person} />
      {#if visit.outside}
        <small>{t("colleagues.answer_inside")}</small>
      {:else}
        <div class="answers">
          {#if person.standing === "asking"}
            <button class="button" onclick={decide("remove")}>{t("colleagues.decline")}</button>
            <button class="button primary" onclick={decide("accept")}>{t("colleagues.accept")}</button>
          {:else}
            <button class="button" onclick={decide("remove")}>{t("colleagues.withdraw")}</button>
          {/if}
        </div>
      {/if}
    </div>
  {/if}
</li>

<style>
  li {
    border-radius: var(--radius);
  }
  li:not(.pending, .current):has(button.who:hover) {
    background: var(--hover);
  }
  .current {
    background: var(--selected);
  }
  .pending {
    margin-bottom: var(--space-2);
    border: 1px solid var(--line);
  }
  .asking {
    border-color: var(--needs-you-solid);
    background: var(--needs-you-tint);
  }
  .line,
  .who,
  .name {
    display: flex;
    align-items: center;
    min-width: 0;
  }
  .line {
    padding-right: var(--space-1);
  }
  .who {
    flex: 1;
    gap: 10px;
    min-height: 48px;
    padding: 6px var(--space-2);
    border-radius: inherit;
    text-align: start;
  }
  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }
  .name {
    gap: var(--space-1);
    font-weight: 520;
  }
  .name :global(svg) {
    width: 12px;
    color: var(--accent);
    fill: currentColor;
  }
  .tag {
    justify-self: start;
  }
  .unread {
    min-width: 18px;
    padding-inline: 5px;
    border-radius: 9px;
    background: var(--accent-solid);
    color: var(--on-accent);
    font-size: var(--size-tiny);
    font-weight: 600;
    line-height: 18px;
    text-align: center;
  }
  .request {
    display: grid;
    gap: var(--space-2);
    padding: 0 var(--space-2) var(--space-2);
  }
  .answers {
    display: flex;
    justify-content: end;
    gap: var(--space-2);
  }
</style>
