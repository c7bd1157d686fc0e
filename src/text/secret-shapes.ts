/** A credential that its issuer gives a recognisable shape. */
interface SecretShape {
  kind: string;
  /** Has no capturing group, and starts with a literal so that the search stays fast. */
  pattern: RegExp;
  /** The sites that the credential is meant for. */
  sites: string[];
  /** `{36}` stands for 36 random letters and digits, `{8 hex}` and `{8 capitals}` likewise. */
  examples: string[];
  /** Texts that hold no secret. */
  counterexamples: string[];
}

/** Where two shapes start alike, the more particular comes first. */
export const secretShapes: SecretShape[] = [
  {
    kind: 'AWS access key',
    pattern: /A(?:KIA|SIA|BIA|CCA)[A-Z2-7\d]{16}(?![A-Za-z\d])/,
    sites: ['amazonaws.com'],
    examples: ['AKIA{16 capitals}'],
    counterexamples: ['AKIA{12 capitals}', 'AKIAIOSFODNN7EXAMPLE'],
  },
  {
    kind: 'GitHub token',
    pattern: /gh[pousr]_[A-Za-z\d]{30,255}|github_pat_\w{40,255}/,
    sites: ['github.com', 'githubusercontent.com', 'ghcr.io'],
    examples: ['ghp_{36}', 'github_pat_{82}'],
    counterexamples: ['ghp_{12}', 'ghx_{36}'],
  },
  {
    kind: 'GitLab token',
    pattern: /gl(?:pat|dt|rt|ptt)-[\w-]{20,255}/,
    sites: ['gitlab.com'],
    examples: ['glpat-{20}', 'glrt-{26}'],
    counterexamples: ['glpat-{8}'],
  },
  {
    kind: 'Anthropic API key',
    pattern: /sk-ant-[\w-]{24,255}/,
    sites: ['anthropic.com'],
    examples: ['sk-ant-api03-{90}'],
    counterexamples: ['sk-ant-your-key-goes-here-{24}'],
  },
  {
    kind: 'OpenRouter API key',
    pattern: /sk-or-v1-[a-f\d]{32,128}/,
    sites: ['openrouter.ai'],
    examples: ['sk-or-v1-{64 hex}'],
    counterexamples: ['sk-or-v1-{8 hex}'],
  },
  {
    kind: 'OpenAI API key',
    pattern: /sk-(?:proj|svcacct|admin)-[\w-]{24,255}|sk-[A-Za-z\d]{32,255}/,
    sites: ['openai.com'],
    examples: ['sk-{48}', 'sk-proj-{90}'],
    counterexamples: ['risk-{48}', 'sk-learn-is-a-library-for-learning'],
  },
  {
    kind: 'Stripe key',
    pattern: /[sr]k_(?:live|test)_[A-Za-z\d]{16,255}|whsec_\w{24,255}/,
    sites: ['stripe.com'],
    examples: ['sk_live_{24}', 'whsec_{32}'],
    counterexamples: ['pk_live_{24}'],
  },
  {
    kind: 'Slack token',
    pattern: /x(?:ox[abeprs]|app)-\d[A-Za-z\d-]{16,255}/,
    sites: ['slack.com'],
    examples: ['xoxb-1{40}', 'xapp-1-{40}'],
    counterexamples: ['xoxo-{40}'],
  },
  {
    kind: 'Slack webhook',
    pattern: /T[A-Z\d]{8,12}\/B[A-Z\d]{8,12}\/[A-Za-z\d]{24}(?![A-Za-z\d])/,
    sites: ['slack.com'],
    examples: ['T{10 capitals}/B{10 capitals}/{24}'],
    counterexamples: ['T{10 capitals}/B{10 capitals}/{30}'],
  },
  {
    kind: 'Google credential',
    pattern: /AIza[\w-]{35}|GOCSPX-[\w-]{28}|ya29\.[\w-]{30,2000}/,
    sites: ['googleapis.com', 'google.com'],
    examples: ['AIza{35}', 'GOCSPX-{28}', 'ya29.{80}'],
    counterexamples: ['AIza{20}'],
  },
  {
    kind: 'npm token',
    pattern: /npm_[A-Za-z\d]{36}/,
    sites: ['npmjs.org', 'npmjs.com'],
    examples: ['npm_{36}'],
    counterexamples: ['npm_config_registry_of_this_long_package'],
  },
  {
    kind: 'PyPI token',
    pattern: /pypi-AgE[\w-]{50,1000}/,
    sites: ['pypi.org'],
    examples: ['pypi-AgE{70}'],
    counterexamples: ['pypi-{70}'],
  },
  {
    kind: 'Hugging Face token',
    pattern: /hf_[A-Za-z\d]{34,40}/,
    sites: ['huggingface.co', 'hf.co'],
    examples: ['hf_{34}'],
    counterexamples: ['hf_hub_download_with_a_very_long_name'],
  },
  {
    kind: 'Groq API key',
    pattern: /gsk_[A-Za-z\d]{48,60}/,
    sites: ['groq.com'],
    examples: ['gsk_{52}'],
    counterexamples: ['gsk_{20}'],
  },
  {
    kind: 'xAI API key',
    pattern: /xai-[A-Za-z\d]{60,100}/,
    sites: ['x.ai'],
    examples: ['xai-{80}'],
    counterexamples: ['xai-{20}'],
  },
  {
    kind: 'Tavily API key',
    pattern: /tvly-[\w-]{28,60}/,
    sites: ['tavily.com'],
    examples: ['tvly-{32}'],
    counterexamples: ['tvly-{10}'],
  },
  {
    kind: 'LangSmith API key',
    pattern: /lsv2_(?:pt|sk)_\w{32,60}/,
    sites: ['langchain.com'],
    examples: ['lsv2_pt_{43}'],
    counterexamples: ['lsv2_{43}'],
  },
  {
    kind: 'SendGrid API key',
    pattern: /SG\.[\w-]{20,24}\.[\w-]{39,50}/,
    sites: ['sendgrid.com'],
    examples: ['SG.{22}.{43}'],
    counterexamples: ['SG.{22}'],
  },
  {
    kind: 'Shopify token',
    pattern: /shp(?:at|ca|pa|ss)_[a-fA-F\d]{32}/,
    sites: ['myshopify.com', 'shopify.com'],
    examples: ['shpat_{32 hex}'],
    counterexamples: ['shpat_{32}'],
  },
  {
    kind: 'Linear API key',
    pattern: /lin_api_[A-Za-z\d]{32,128}/,
    sites: ['linear.app'],
    examples: ['lin_api_{40}'],
    counterexamples: ['lin_api_client_of_the_issue_tracker'],
  },
  {
    kind: 'Notion token',
    pattern: /ntn_[A-Za-z\d]{40,60}/,
    sites: ['notion.com'],
    examples: ['ntn_{46}'],
    counterexamples: ['ntn_{20}'],
  },
  {
    kind: 'DigitalOcean token',
    pattern: /do[opr]_v1_[a-f\d]{64}/,
    sites: ['digitalocean.com'],
    examples: ['dop_v1_{64 hex}'],
    counterexamples: ['dop_v1_{32 hex}'],
  },
  {
    kind: 'Docker token',
    pattern: /dckr_pat_[\w-]{24,60}/,
    sites: ['docker.com', 'docker.io'],
    examples: ['dckr_pat_{27}'],
    counterexamples: ['dckr_pat_{10}'],
  },
  {
    kind: 'Databricks token',
    pattern: /dapi[a-f\d]{32}/,
    sites: ['databricks.com', 'azuredatabricks.net'],
    examples: ['dapi{32 hex}'],
    counterexamples: ['dapi{32}'],
  },
  {
    kind: 'Vault token',
    pattern: /hv[sbr]\.[\w-]{24,500}/,
    sites: ['hashicorp.cloud'],
    examples: ['hvs.{90}'],
    counterexamples: ['hvs.{10}'],
  },
  {
    kind: '1Password token',
    pattern: /ops_ey[\w+/=-]{60,2000}/,
    sites: ['1password.com'],
    examples: ['ops_ey{200}'],
    counterexamples: ['ops_{200}'],
  },
  {
    kind: 'JSON Web Token',
    pattern: /eyJ[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{16,2000}/,
    sites: [],
    examples: ['eyJ{20}.eyJ{40}.{43}'],
    counterexamples: ['eyJ{20}.{40}.{43}'],
  },
  {
    // The first line of an RSA, PKCS #8 or OpenSSH key, with the lines after it.
    kind: 'private key',
    pattern:
      /(?:MII[A-Za-z\d+/]{3}IBA(?:AKC|AKB|DANBgkqhkiG9w0BAQEFAASC)|b3BlbnNzaC1rZXktdjE)[A-Za-z\d+/]{24,8000}(?:\r?\n[A-Za-z\d+/]{40,80}){0,200}={0,2}/,
    sites: [],
    examples: ['MIIEowIBAAKC{52}', 'MIIEvQIBADANBgkqhkiG9w0BAQEFAASC{32}\n{64}'],
    counterexamples: ['MIIBIjANBgkqhkiG9w0BAQEFAAOC{36}'],
  },
];
