<!-- Fetches a source, and then offers what it holds. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import { onMount } from "svelte";
  import { call } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import Job from "../Job.svelte";
  import { Loaded } from "../loaded.svelte";
  import { managePath } from "../path";
  import Problem from "../Problem.svelte";
  import Offer from "./Offer.svelte";

  type Props = { session: string; source: string; onback: () => void; ondone: (names: string[]) => void };
  let { session, source, onback, ondone }: Props = $props();

  const job = new Loaded<Schemas["JobView"]>();
  const offer = new Loaded<Schemas["SkillOffer"]>();
  const show = (id: string) => offer.load(() => call("GET", `/manage/skills/offers/${id}`));

  onMount(() => void job.load(() => call("POST", managePath("skills/offers", session), { source })));
</script>

<div class="buttons">
  <button class="button" onclick={onback} {@attach (button) => button.focus()}><ArrowLeft />{t("skills.back")}</button>
</div>
<Problem trouble={job.trouble ?? offer.trouble} />
{#if offer.value}
  <Offer first={offer.value} {ondone} />
{:else if job.value}
  <Job job={job.value} ondone={show} cancelOnLeave />
{/if}
