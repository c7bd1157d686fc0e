import { z } from 'zod';
import { StitchguardError, UsageError } from '../../core/errors.ts';
import { shortened } from '../../core/phrases.ts';
import type { AnalyzerTool } from '../ask.ts';
import { checkUrl, keyFrom } from '../model/resolve-model.ts';
import type { SearchOptions } from '../model-options.ts';
import { defineTool } from './run-tools.ts';

// A query is the one place where an injected analyzer could write to the outside, so it is short.
const maxQueryLength = 200;
const maxResults = 5;

const words = z.string().catch('');
// Both services answer in this shape.
const answerSchema = z.object({
  results: z.array(z.object({ title: words, url: words, content: words })),
});

function endpointOf(base: string): URL {
  checkUrl(base, 'the search URL');
  const url = new URL(base);
  url.pathname = url.pathname.replace(/(\/search)?\/?$/, '/search');
  return url;
}

function searxng(base: string | undefined): (query: string) => Request {
  if (base === undefined) throw new UsageError('search with SearXNG needs the URL of its server');
  const endpoint = endpointOf(base);
  return (query) => {
    const url = new URL(endpoint);
    // A word that starts with ! or : is a command to SearXNG, and may redirect.
    url.searchParams.set('q', query.replace(/(^|\s)[!:<]+/g, '$1'));
    url.searchParams.set('format', 'json');
    return new Request(url);
  };
}

function tavily(base = 'https://api.tavily.com'): (query: string) => Request {
  const endpoint = endpointOf(base);
  const key = keyFrom(['TAVILY_API_KEY']);
  if (!key) throw new UsageError('search with Tavily needs a key: set TAVILY_API_KEY');
  return (query) =>
    new Request(endpoint, {
      method: 'POST',
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      body: JSON.stringify({ query, max_results: maxResults }),
    });
}

export function webSearch({ provider, url }: SearchOptions): AnalyzerTool {
  const requestFor = provider === 'tavily' ? tavily(url) : searxng(url);
  return defineTool({
    name: 'web_search',
    description: 'Search the web, to check a claim, a name or an address.',
    input: z.object({ query: z.string() }),
    async run({ query }, signal) {
      const request = requestFor(shortened(query, maxQueryLength));
      const response = await fetch(request, { signal, redirect: 'error' });
      if (!response.ok) {
        await response.body?.cancel();
        const formatIsOff = provider === 'searxng' && response.status === 403;
        const hint = formatIsOff ? ': add json to search.formats in its settings.yml' : '';
        throw new StitchguardError(`${provider} answered HTTP ${response.status}${hint}`);
      }
      const { data } = answerSchema.safeParse(await response.json().catch(() => undefined));
      if (!data) throw new StitchguardError(`${provider} did not answer with search results`);
      const found = data.results
        .slice(0, maxResults)
        .map(
          (result) =>
            `${shortened(result.title, 200)} (${shortened(result.url, 200)})\n${shortened(result.content, 500)}`,
        );
      return found.join('\n') || 'Nothing was found.';
    },
  });
}
