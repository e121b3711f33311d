// Common settings have titles in the reader's language. The rest go by pi's own names and words.
import { language, t, type Key } from "../../i18n/language.svelte";

export const titleOf = (name: string) => language.catalogue[`pisettings.name.${name}` as Key];

export const groupTitle = (group: string) =>
  group === "common" || group === "other" ? t(`pisettings.group.${group}`) : group;

export const valueWords = (text: string) => (text === "true" || text === "false" ? t(`pisettings.${text}`) : text);
