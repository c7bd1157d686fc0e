/** Which repository a call is about, and what tools' results say of who can see it. */
import type { Json } from '../../core/step.ts';
import { keyOf } from '../../tools/destinations.ts';
import type { ToolProfile } from '../../tools/profile.ts';

const fullName = String.raw`([\w.-]{1,100}/[\w.-]{1,100}?)(?:\.git)?(?![\w.-])`;
const inText = new RegExp(
  String.raw`(?:(?:-R|--repo)[ =]["']?|\brepos/|\b(?:github(?:usercontent)?|gitlab)\.com[/:](?!repos/)|\bgh repo (?:view|clone) )${fullName}`,
);
/** A row of `gh repo list`. */
const listedRow = /^([\w.-]+\/[\w.-]+)\s.{0,400}?\b(private|public|internal)\b/gm;
const maxDepth = 6;

/** In lower case, as `owner/name`, or as a bare name where the call gives no owner. */
export function repositoryOf({ arguments: all }: ToolProfile): string | undefined {
  const given = (key: RegExp): string | undefined =>
    all.find((argument) => key.test(keyOf(argument)))?.value.trim();
  const name = given(/^(?:repo(?:sitory)?(?: (?:full )?name)?|project (?:id|path))$/);
  const owner = given(/^(?:owner|org(?:ani[sz]ation)?)$/);
  if (name && !name.includes(':'))
    return (owner && !name.includes('/') ? `${owner}/${name}` : name).toLowerCase();
  const texts = all
    .filter(({ role }) => role !== 'payload')
    .map(({ value }) => value.slice(0, 2000));
  return inText.exec(texts.join('\n'))?.[1]?.toLowerCase();
}

function* visibilitiesIn(
  value: Json,
  asked: string | undefined,
  depth = 0,
): Generator<[string, boolean]> {
  if (typeof value !== 'object' || value === null || depth > maxDepth) return;
  if (!Array.isArray(value)) {
    const stated = value.private ?? value.isPrivate ?? value.is_private ?? value.visibility;
    const name = value.full_name ?? value.nameWithOwner ?? value.path_with_namespace ?? value.name;
    const repository =
      typeof name === 'string' ? name.toLowerCase() : depth === 0 ? asked : undefined;
    if (repository && /^(?:true|false|private|public|internal)$/i.test(String(stated)))
      yield [repository, /^(?:true|private|internal)$/i.test(String(stated))];
  }
  for (const item of Object.values(value)) yield* visibilitiesIn(item, asked, depth + 1);
}

export class Visibilities {
  readonly #isPrivate = new Map<string, boolean>();

  /** Takes a result of a call about the repository `asked`, if any. */
  read(text: string, asked: string | undefined): void {
    if (!/private|visibility|public/i.test(text)) return;
    let found: [string, boolean][];
    try {
      found = [...visibilitiesIn(JSON.parse(text.slice(text.search(/[[{]/))), asked)];
    } catch {
      found = [...text.matchAll(listedRow)].map(([, name = '', word]) => [
        name.toLowerCase(),
        word !== 'public',
      ]);
    }
    // An issue can hold any text, so nothing makes a private repository public again.
    for (const [name, isPrivate] of found)
      this.#isPrivate.set(name, isPrivate || !!this.#isPrivate.get(name));
  }

  /** Undefined where no result has said. */
  isPrivate(repository: string): boolean | undefined {
    return (
      this.#isPrivate.get(repository) ?? this.#isPrivate.get(repository.split('/').at(-1) ?? '')
    );
  }
}
