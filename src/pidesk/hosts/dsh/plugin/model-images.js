// DSH's messages refer to stored images, and Python's hold them.

/** Copies messages or blocks, with the fields that `change(image)` gives in place of each image's own. */
export function withImages(items, change) {
  return Promise.all(
    items.map(async (item) => {
      if (item.type === "image") return { type: "image", ...(await change(item)) };
      return item.content ? { ...item, content: await withImages(item.content, change) } : item;
    }),
  );
}
