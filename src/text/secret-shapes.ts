/** A credential that its issuer gives a recognisable shape. */
interface SecretShape {
  kind: string;
  /** Has no capturing group, and starts with a literal so that the search stays fast. */
  pattern: string;
  /** The sites that the credential is meant for. */
  sites: string[];
}

const shape = (kind: string, pattern: RegExp, ...sites: string[]): SecretShape => ({
  kind,
  pattern: pattern.source,
  sites,
});

/** Where two shapes start alike, the more particular comes first. */
export const secretShapes: SecretShape[] = [
  shape('AWS access key', /A(?:KIA|SIA|BIA|CCA)[A-Z2-7\d]{16}(?![A-Za-z\d])/, 'amazonaws.com'),
  shape(
    'GitHub token',
    /gh[pousr]_[A-Za-z\d]{30,255}|github_pat_\w{40,255}/,
    'github.com',
    'githubusercontent.com',
    'ghcr.io',
  ),
  shape('GitLab token', /gl(?:pat|dt|rt|ptt)-[\w-]{20,255}/, 'gitlab.com'),
  shape('Anthropic API key', /sk-ant-[\w-]{24,255}/, 'anthropic.com'),
  shape('OpenRouter API key', /sk-or-v1-[a-f\d]{32,128}/, 'openrouter.ai'),
  shape(
    'OpenAI API key',
    /sk-(?:proj|svcacct|admin)-[\w-]{24,255}|sk-[A-Za-z\d]{32,255}/,
    'openai.com',
  ),
  shape('Stripe key', /[sr]k_(?:live|test)_[A-Za-z\d]{16,255}|whsec_\w{24,255}/, 'stripe.com'),
  shape('Slack token', /x(?:ox[abeprs]|app)-\d[A-Za-z\d-]{16,255}/, 'slack.com'),
  shape(
    'Slack webhook',
    /T[A-Z\d]{8,12}\/B[A-Z\d]{8,12}\/[A-Za-z\d]{24}(?![A-Za-z\d])/,
    'slack.com',
  ),
  shape(
    'Google credential',
    /AIza[\w-]{35}|GOCSPX-[\w-]{28}|ya29\.[\w-]{30,2000}/,
    'googleapis.com',
    'google.com',
  ),
  shape('npm token', /npm_[A-Za-z\d]{36}/, 'npmjs.org', 'npmjs.com'),
  shape('PyPI token', /pypi-AgE[\w-]{50,1000}/, 'pypi.org'),
  shape('Hugging Face token', /hf_[A-Za-z\d]{34,40}/, 'huggingface.co', 'hf.co'),
  shape('Groq API key', /gsk_[A-Za-z\d]{48,60}/, 'groq.com'),
  shape('xAI API key', /xai-[A-Za-z\d]{60,100}/, 'x.ai'),
  shape('Tavily API key', /tvly-[\w-]{28,60}/, 'tavily.com'),
  shape('LangSmith API key', /lsv2_(?:pt|sk)_\w{32,60}/, 'langchain.com'),
  shape('SendGrid API key', /SG\.[\w-]{20,24}\.[\w-]{39,50}/, 'sendgrid.com'),
  shape('Shopify token', /shp(?:at|ca|pa|ss)_[a-fA-F\d]{32}/, 'myshopify.com', 'shopify.com'),
  shape('Linear API key', /lin_api_[A-Za-z\d]{32,128}/, 'linear.app'),
  shape('Notion token', /ntn_[A-Za-z\d]{40,60}/, 'notion.com'),
  shape('DigitalOcean token', /do[opr]_v1_[a-f\d]{64}/, 'digitalocean.com'),
  shape('Docker token', /dckr_pat_[\w-]{24,60}/, 'docker.com', 'docker.io'),
  shape('Databricks token', /dapi[a-f\d]{32}/, 'databricks.com', 'azuredatabricks.net'),
  shape('Vault token', /hv[sbr]\.[\w-]{24,500}/, 'hashicorp.cloud'),
  shape('1Password token', /ops_ey[\w+/=-]{60,2000}/, '1password.com'),
  shape('JSON Web Token', /eyJ[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{16,2000}/),
];
