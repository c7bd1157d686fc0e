import { useMutation } from '@tanstack/react-query';
import type { Session } from '../../../src/server/api/schemas.ts';
import { useTitle } from '../ui/use-title.ts';
import { get, send } from './api.ts';
import { Failure } from './failure.tsx';
import { queryClient } from './query-client.ts';

async function signInWith(token: string): Promise<void> {
  await send('POST', '/session', { token });
  const session = await get<Session>('/session');
  if (!session.rights.includes('read')) throw new Error('This token may not read runs.');
  queryClient.setQueryData(['session'], session);
}

export function SignIn() {
  const signIn = useMutation({ mutationFn: signInWith });
  useTitle('Sign in');
  return (
    <form
      className="panel sign-in form"
      onSubmit={(event) => {
        event.preventDefault();
        signIn.mutate(String(new FormData(event.currentTarget).get('token')).trim());
      }}
    >
      <h1>Sign in</h1>
      <p className="faint">
        This server needs a token that may read runs. Whoever started it has one.
      </p>
      <label className="field">
        Token
        <input name="token" type="password" autoComplete="current-password" required />
      </label>
      <Failure error={signIn.error} />
      <button type="submit" className="button primary" disabled={signIn.isPending}>
        Sign in
      </button>
    </form>
  );
}
