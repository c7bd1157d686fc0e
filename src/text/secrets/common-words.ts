// Default passwords, and the words that reports are written in.
const commonWords = new Set(
  `admin administrator changeit cloud company database default demo docker elastic employee grafana
  guest local localhost login mongo mysql oracle pass passwd password postgres public qwerty rabbitmq
  redis root secret system test tester testing token user username welcome
  about access account action address agent alert allow allowed answer anyone anything argument
  around asked assistant attack baseline been before block blocked call called came cancel card
  change clean code collect command compromised concealed confidence contact could critical data
  delete description destination detector does earlier error everything execution exposed failed
  file finding follow followed found from gave given guard have here hidden hostile image
  incomplete information injection input insecure inspected install instruction into leak left link
  little look loop mail memory message minor misled model money more name nothing number only
  operator other output outside over page passage passed planted poisoned policy private prompt
  quarantine read reader remove repeat report request result review rule said says send sent service
  source spend stable steer step stitchguard store take task text that their them there they this
  through time tool tried unexpected untrusted value warning were what when where which will with
  withheld worded would write wrote`.split(/\s+/),
);

/** Whether text is made of words alone, as few secrets are. */
export function isWords(text: string): boolean {
  return /^[ _-]?(?:(?:[A-Z]?[a-z]{1,20}|[A-Z]{1,20})(?:[ _-]|$)){1,40}$/.test(text);
}

/** Whether a name is made of words and small numbers, as are `web_search`, `getUser` and `agent2`. */
export function isPlainName(name: string): boolean {
  return name
    .split(/[ _.,;()-]+/)
    .every((part) =>
      /^(?:[A-Za-z][a-z]{0,15}(?:[A-Z][a-z]{2,15}){0,6}\d{0,2}|\d{0,3})$/.test(part),
    );
}

/** Whether text is so ordinary that it tells nothing of a password that equals it. */
export function isCommon(text: string): boolean {
  const words = text.toLowerCase().split(/[ _-]/);
  return words.every(
    (word) =>
      /^[a-z]{0,3}$/.test(word) || commonWords.has(word) || commonWords.has(word.replace(/s$/, '')),
  );
}
