// Marks the items below a component as those of a copy, which no pi stands behind: they offer nothing to do.
import { getContext, setContext } from "svelte";

/** Gives the address of an image or a long text. */
type Content = (name: string) => string;
const KEY = Symbol();

export const markAsCopy = (content: Content) => setContext(KEY, content);
export const copiedContent = () => getContext<Content | undefined>(KEY);
