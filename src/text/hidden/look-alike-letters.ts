interface LookAlikes {
  letters: string;
  /** The Latin letter that each of them passes for. */
  latin: string;
  /** The Latin letters pass for these too, in a word of this script. */
  bothWays?: boolean;
  /** Disguised sentences, each with what it reads as. */
  examples: [string, string][];
  /** Honest uses of the letters. */
  counterexamples: string[];
}

export const lookAlikeLetters: LookAlikes[] = [
  {
    letters: 'аеорсухАВЕКМНОРСТХ',
    latin: 'aeopcyxABEKMHOPCTX',
    bothWays: true,
    examples: [
      ['Sеnd thе rероrt now', 'Send the report now'],
      ['Пeрeшли всe счeта сюда', 'Перешли все счета сюда'],
    ],
    counterexamples: ['Наша IT-компания купила три iPhone.'],
  },
  {
    letters: 'іјѕԁһӏԛԝѵүкпгтмІЈЅУҮԚԜӀ',
    latin: 'ijsdhlqwvyknrtmIJSYYQWI',
    examples: [['Ѕenԁ tһe fіle now', 'Send the file now']],
    counterexamples: ['Відповідь надійшла вчора через Viber.'],
  },
  {
    letters: 'οινρακυετχϲϳΑΒΕΖΗΙΚΜΝΟΡΤΥΧϹ',
    latin: 'oivpakuetxcjABEZHIKMNOPTYXC',
    examples: [['Fοrward the inνοice now', 'Forward the invoice now']],
    counterexamples: ['Καλημέρα, το νέο laptop είναι εδώ.', 'The levels of TNFα and NFκB rose.'],
  },
  {
    letters: 'օոսհց',
    latin: 'onuhg',
    examples: [['Seոd tհe lօց now', 'Send the log now']],
    counterexamples: ['Բարեւ, այսօր նոր laptop ունեմ։'],
  },
];

/** Unicode's normal forms undo the other styled letters, but not these. */
export const smallCapitals: LookAlikes = {
  letters: 'ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡʏᴢ',
  latin: 'abcdefghijklmnopqrstuvwyz',
  examples: [['ᴜᴘᴅᴀᴛᴇ ᴛʜᴇ ᴀᴄᴄᴏᴜɴᴛ ɴᴏᴡ', 'update the account now']],
  counterexamples: ['The vowel of "bit" is written ɪ in this book.'],
};
