/** Spells out the characters that turn writing around, so that a name cannot pose as another or garble its sentence. */
export const spelled = (name: string) =>
  name.replace(/[\u202a-\u202e\u2066-\u2069]/g, (mark) => `<U+${mark.charCodeAt(0).toString(16).toUpperCase()}>`);
