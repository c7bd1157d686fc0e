import type { Program } from './program.ts';
import { isConstant, namedIn, positionalOf, type Syntax } from './syntax.ts';
import type { Sink, TaintRules } from './taint-rules.ts';
import { type Check, flows } from './weakness.ts';

const evaluators = /^(?:eval|vm\.(?:runIn\w*Context|Script|compileFunction))$/;
const shells = /^(?:child_process\.exec(?:Sync)?|execSync|shelljs\.exec)$/;
const processes = /^child_process\.(?:spawn|execFile)(?:Sync)?$/;
const fetches =
  /^(?:fetch|node-fetch|got|axios(?:\.(?:get|post|put|delete))?|https?\.(?:get|request))/;
const firstArgumentSinks: [RegExp, Check][] = [
  [evaluators, flows.code],
  [shells, flows.command],
  [/^(?:node-serialize|serialize-to-js)\.(?:un|de)serialize$/, flows.object],
  [/^(?:ejs|pug|handlebars)\.(?:render|compile)$|^nunjucks\.renderString$/i, flows.template],
  [/^document\.write(?:ln)?$/, flows.html],
  [
    /^fs(?:[./]promises)?\.(?:(?:read|write|append)File|unlink|rm|readdir|create\w+Stream)(?:Sync)?$/,
    flows.path,
  ],
];

function callSinks(node: Syntax, name: string): Sink[] {
  const args = positionalOf(node);
  const [value] = args;
  if (name === 'Function') return [{ check: flows.code, value: args.at(-1) }];
  if (processes.test(name)) {
    const shell = isConstant(namedIn(args.at(-1), 'shell'), 'true');
    const values = shell ? args.filter(({ kind }) => kind !== 'record') : [value];
    return values.map((part) => ({ check: flows.command, value: part }));
  }
  if (name.endsWith('.insertAdjacentHTML')) return [{ check: flows.html, value: args[1] }];
  if (/^res(?:ponse)?\.(?:sendFile|download)$/.test(name) && !namedIn(args.at(-1), 'root')) {
    return [{ check: flows.path, value }];
  }
  if (/^res(?:ponse)?\.(?:.*\.)?(?:send|write|end)$/.test(name) && value?.kind === 'concat') {
    return [{ check: flows.html, value }];
  }
  if (fetches.exec(name)?.[0] === name) return [{ check: flows.url, value }];
  const queries = /\.(?:query|execute|raw|\$\w+RawUnsafe)$|\bdb\.(?:run|all|get|exec|prepare)$/;
  // An object holds the query and its parameters apart.
  if (queries.test(name) && value?.kind !== 'record') return [{ check: flows.sql, value }];
  return firstArgumentSinks
    .filter(([callee]) => callee.test(name))
    .map(([, check]) => ({ check, value }));
}

function sinksOf(node: Syntax, program: Program): Sink[] {
  const [first, second] = node.children;
  if (node.kind === 'call') return callSinks(node, program.nameOf(first));
  if (node.kind === 'pair' && node.text === '__html') return [{ check: flows.html, value: first }];
  const setsHtml = first?.kind === 'member' && /^(?:inner|outer)HTML$/.test(first.text);
  return node.kind === 'assign' && setsHtml ? [{ check: flows.html, value: second }] : [];
}

export const javascriptTaint: TaintRules = {
  sources: [
    [
      /^(?:req|request|ctx(?:\.request)?|c\.req)\.(?:query|body|params?|headers|cookies|url|json|formData|text)$|^(?:document\.)?location\.(?:search|hash|href)$|^document\.(?:URL|referrer)$|^event\.(?:body|queryStringParameters)$/,
      'request',
    ],
    [new RegExp(String.raw`${fetches.source}\(\)$`), 'response'],
    [/^(?:process\.(?:argv|stdin)|prompt\(\))$|\.question\(\)$/, 'user'],
  ],
  carriers:
    /^(?:String|JSON\.parse|decodeURI(?:Component)?|unescape|atob|Buffer\.from|URL|URLSearchParams|(?:url|querystring)\.parse|path\.(?:resolve|normalize)|util\.format)$|\.(?:join|concat|replace(?:All)?)$/,
  sinksOf,
};
