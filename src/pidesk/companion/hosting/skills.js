// The skills that this pi has, for a host with a catalogue of its own.
import { readFile } from "node:fs/promises";

export const list = (_, { session }) =>
  session.resourceLoader.getSkills().skills.map(({ name, description, filePath, baseDir, disableModelInvocation }) => {
    return { name, description, path: filePath, folder: baseDir, forModel: !disableModelInvocation };
  });

export const text = async ({ path }, { sdk }) => sdk.stripFrontmatter(await readFile(path, "utf8"));
