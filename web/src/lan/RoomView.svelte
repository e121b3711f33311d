<!-- One conversation: with whom, what was said, and the box. Files can be dropped anywhere on it. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import { untrack } from "svelte";
  import { t } from "../i18n/language.svelte";
  import Box from "./Box.svelte";
  import Commands from "./Commands.svelte";
  import { draftFor } from "./draft.svelte";
  import Face from "./Face.svelte";
  import Log from "./Log.svelte";
  import { office } from "./office.svelte";

  /** `session` is the one that is open beside the panel. */
  let { id, session }: { id: string; session?: string | null } = $props();

  const draft = draftFor(untrack(() => id));
  let log: Log;
  let dropping = $state(false);
  const person = $derived(office.person(id));
  const room = $derived(office.room(id));
  const name = $derived(person ? office.label(id) : (room?.name ?? ""));
  const writable = $derived(person ? person.standing === "friend" : !!room?.writable);
  const others = $derived(room?.group?.members.filter(({ me, left }) => !me && !left) ?? []);
  const names = (members: typeof others) => members.map(({ id, name }) => office.label(id, name)).join(", ");
  const apart = $derived(names(others.filter(({ friend }) => !friend)));

  function drag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Also where nothing can be sent, or the browser would leave the page for the file.
    event.preventDefault();
    dropping = writable && event.type === "dragover";
    if (writable && event.type === "drop") draft.add(event.dataTransfer.files);
  }
</script>

<section aria-label={name} ondragover={drag} ondragleave={drag} ondrop={drag}>
  <header>
    <button class="button square back" aria-label={t("colleagues.back")} onclick={() => (office.opened = undefined)}>
      <ArrowLeft />
    </button>
    <Face {person} />
    <div>
      <h2 class="clipped"><bdi>{name}</bdi></h2>
      <small class="clipped">
        {person ? t(person.online ? "colleagues.online" : "colleagues.offline") : names(others)}
      </small>
    </div>
    <Commands {id} {name} />
  </header>
  <Log bind:this={log} room={id} {name} />
  {#if writable}
    {#if person && !person.online}<p>{t("colleagues.offline_help", { name })}</p>{/if}
    {#if apart}<p>{t("colleagues.apart", { names: apart })}</p>{/if}
    <Box {draft} {name} {session} onsend={() => log?.toEnd()} />
  {:else if person || room}
    <p>{t(room?.group ? "colleagues.left" : "colleagues.former")}</p>
  {/if}
  {#if dropping}<div class="dropping">{t("colleagues.drop", { name })}</div>{/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 10px;
    min-height: var(--bar-height);
    padding: var(--space-1) var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  header div {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.3;
  }
  h2 {
    margin: 0;
    font-size: inherit;
    font-weight: 600;
  }
  .back {
    margin-inline: calc(-1 * var(--space-1));
    @container (width >= 720px) {
      display: none;
    }
  }
  p {
    margin: 0;
    padding: var(--space-1) var(--space-4) var(--space-2);
    color: var(--text-faint);
    font-size: var(--size-small);
    text-align: center;
  }
  .dropping {
    position: absolute;
    inset: var(--space-2);
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--surface) 88%, transparent);
    color: var(--accent);
    font-weight: 560;
    pointer-events: none;
  }
</style>
