// Shortens the names of functions to what tells them apart.

const FITS = 24; // letters in the list of functions
const JOB = /`\d+(?:<|\[\[?)([\w.+/]+)/; // Unity wraps a job in a generic type of its own
const QUALIFIERS = /(?:[A-Za-z_]\w*(?:::|[.+/]))+(?=[A-Za-z_~])/g;

export function shortNames(names) {
  const short = names.map(shorten);
  const groups = Map.groupBy(names.keys(), (index) => short[index].slice(0, FITS));
  for (const group of groups.values()) {
    if (group.length < 2) continue;
    const areApart = new Set(group.map((index) => short[index])).size === group.length;
    const texts = group.map((index) => (areApart ? short[index] : names[index]));
    group.forEach((index, at) => (short[index] = fromDifference(texts[at], texts, short[index])));
  }
  return short;
}

function shorten(name) {
  if (name.length <= FITS) return name;
  const head = name.replace(/(?<=[\w>\]])\(.*$/, "");
  const job = head.match(JOB)?.[1].match(/\w+$/)?.[0];
  if (job) return [job, head.match(/[>\]][.:]+(\w+)$/)?.[1]].filter(Boolean).join(".");
  const lastTwo = (qualifiers) => qualifiers.match(/\w+(?:::|[.+/])$/)[0];
  return head.length <= FITS ? name : head.replace(QUALIFIERS, lastTwo) + name.slice(head.length);
}

/** Its start, and then the word in which it parts from the text that is most like it. */
function fromDifference(text, texts, start) {
  const shared = texts.reduce((most, other) => (other === text ? most : Math.max(most, sharedLength(text, other))), 0);
  if (shared < FITS - 4) return shared ? text : start;
  const word = Math.max(shared - 10, text.slice(0, shared).search(/[A-Za-z0-9]*$/));
  const own = start.replace(/(?<=\w)[(<].*/, "").split("::").at(-1);
  return `${own.slice(0, 12)}…${text.slice(word)}`;
}

function sharedLength(one, other) {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}
