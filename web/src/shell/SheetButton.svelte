<!-- Opens a sheet that loads on first use, as its action does. -->
<script lang="ts">
  import { type Component, mount, unmount } from "svelte";
  import { language, t } from "../i18n/language.svelte";
  import { actions } from "./actions";

  type Props = {
    action: "usage" | "batches";
    icon: Component;
    load: () => Promise<{ default: Component<{ onclose: () => void }> }>;
  };
  let { action, icon: Icon, load }: Props = $props();

  let sheet: object | undefined;

  // Outside the sidebar, which is hidden on a phone.
  async function open() {
    const [{ default: Sheet }] = await Promise.all([load(), language.later()]);
    sheet ??= mount(Sheet, { target: document.body, props: { onclose: close } });
  }

  function close() {
    if (sheet) unmount(sheet);
    sheet = undefined;
  }

  $effect(() => actions.on(action, open));
  $effect(() => close);
</script>

<button class="button square" aria-label={t(`${action}.title`)} title={t(`${action}.title`)} onclick={open}>
  <Icon />
</button>
