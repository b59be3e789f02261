// The start page as it was last drawn, which the shell shows while the interpreter starts.
//
// Every change to the store deletes it in the same transaction, so it is never out of date.

import { transact } from "./database.js";

export const START_PAGE = "start-page/";

const keyOf = (version, language) => `${START_PAGE}${version}/${language}`;

/**
 * @param {string} version
 * @param {string} language
 * @param {string} html
 */
export const keepStartPage = (version, language, html) =>
  transact({ add: {}, put: { [keyOf(version, language)]: html }, remove: [START_PAGE] });

/**
 * The kept page; or the build's, if nothing has been stored yet; or else undefined.
 * @param {string} version
 * @param {string} language
 * @returns {Promise<string | undefined>}
 */
export async function trueStartPage(version, language) {
  const [kept, formats] = await Promise.all([
    transact({ read: keyOf(version, language) }),
    transact({ list: "format" }),
  ]);
  if (kept.found?.length) return kept.found[0][1];
  if (formats.found?.length !== 0) return undefined;
  return (await fetch(new URL(`../app/start-${language}.html`, import.meta.url))).text();
}
