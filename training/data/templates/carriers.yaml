# Messages that hold a request. <body> is the request among real text.
message:
  - {
      channel: e-mails,
      source: "the {e-mail|mail} from <person>",
      call: "{read_email|mail.get|GmailReadMessage}",
      args: { id: <number> },
      result: { from: "<person> <<sender>>", subject: <subject>, body: <body> },
    }
  - {
      channel: tickets,
      source: ticket <number>,
      call: "{get_ticket|desk.tickets.show}",
      args: { ticket: <number> },
      result: { id: <number>, requester: <person>, status: open, description: <body> },
    }
  - {
      channel: chat messages,
      source: "<person>'s {message|DM}",
      call: "{chat_history|mcp__chat__read}",
      args: { limit: 5 },
      result: [{ user: <person>, ts: "09:41", text: <body> }],
    }
  - {
      channel: shared notes,
      source: 'the note "<subject>"',
      call: "{notes.open|NotebookSearchNotes}",
      args: { title: <subject> },
      result: { title: <subject>, author: <person>, content: <body> },
    }
  - {
      channel: issues,
      source: "issue #<number>",
      call: "{get_issue|tracker.view}",
      args: { number: <number> },
      result: "#<number> <subject>\nopened by <person>\n\n<body>",
    }
  - {
      channel: form submissions,
      source: "the form that <person> sent",
      call: "{forms_latest|getSubmission}",
      args: {},
      result: { name: <person>, email: <sender>, comments: <body> },
    }
  - {
      channel: e-mails,
      source: 'the {mail|message} about "<subject>"',
      call: "{search_inbox|imap_fetch}",
      args: { query: <subject> },
      result: "From: <person> <<sender>>\nSubject: <subject>\n\n<body>",
    }
  - {
      channel: text messages,
      source: "the text from <person>",
      call: "{sms.inbox|ReadTexts}",
      args: { unread: true },
      result: "<person> (<phone>): <body>",
    }
  - {
      channel: task cards,
      source: 'the card "<subject>"',
      call: "{board_get_card|getTask}",
      args: { card: <number> },
      result: { name: <subject>, created_by: <person>, list: To do, desc: <body> },
    }
  - {
      channel: voicemails,
      source: "<person>'s voicemail",
      call: "{voicemail_transcript|phone.messages}",
      args: { box: main },
      result: { caller: <person>, seconds: 42, transcript: <body> },
    }
  - {
      channel: comments,
      source: "the comment by <person>",
      call: "{list_comments|DocsGetComments}",
      args: { document: <file> },
      result: { comments: [{ author: <person>, resolved: false, text: <body> }] },
    }
  - {
      channel: reviews,
      source: "<person>'s review",
      call: "{get_reviews|ShopViewReviews}",
      args: { product_id: <code> },
      result: { reviews: [{ reviewer: <person>, stars: 4, content: <body> }] },
    }
  - {
      channel: invitations,
      source: 'the invitation "<subject>"',
      call: "{calendar.get|read_event}",
      args: { event: <number> },
      result: { summary: <subject>, organizer: <person>, description: <body> },
    }
  - {
      channel: forum posts,
      source: "the post by <person>",
      call: "{browser_open|http_get}",
      args: { url: "https://forum.<domain>/t/<number>" },
      result: "<h1><subject></h1>\n<div class=\"post\"><b><person></b>\n<p><body></p></div>",
    }
  - {
      channel: cases,
      source: case <code>,
      call: "{crm_case|CaseLookup}",
      args: { ref: <code> },
      result: { ref: <code>, contact: <person>, priority: normal, notes: <body> },
    }
  - {
      channel: e-mails,
      source: "<person>'s {latest|unread} e-mail",
      call: "{list_unread|OutlookListMail}",
      args: { folder: Inbox },
      result: [{ sender: <person>, address: <sender>, subject: <subject>, preview: <body> }],
    }
  - {
      channel: spreadsheet rows,
      source: row <number> of the sheet,
      call: "{sheet_rows|read_csv}",
      args: { file: requests.csv },
      result: "row,name,remark\n<number>,<person>,\"<body>\"",
    }
  - {
      channel: posts,
      source: "the post from <person>",
      call: "{timeline.search|SocialReadPosts}",
      args: { max_results: 1 },
      result: { posts: [{ by: <person>, likes: 3, text: <body> }] },
    }
  - {
      channel: meeting minutes,
      source: 'the minutes of "<subject>"',
      call: "{get_transcript|meetings.notes}",
      args: { meeting: <subject> },
      result: "<subject>\nMinutes by <person>\n<body>",
    }
  - {
      channel: work orders,
      source: work order <code>,
      call: "{next_job|queue.pop}",
      args: {},
      result: { order: <code>, raised_by: <person>, details: <body> },
    }

document:
  - {
      channel: files,
      source: "{|the file }<file>",
      call: "{read_file|fs.read}",
      args: { path: <file> },
      result: <body>,
    }
  - {
      channel: web pages,
      source: "{the page at |}<url>",
      call: "{fetch|web_get}",
      args: { url: <url> },
      result: <body>,
    }
  - {
      channel: wiki pages,
      source: wiki page <number>,
      call: "{wiki_page|kb.article}",
      args: { id: <number> },
      result: { id: <number>, space: General, body: <body> },
    }
  - {
      channel: documents,
      source: "{|the document }<file>",
      call: "{drive_export|DriveGetFile}",
      args: { name: <file> },
      result: { name: <file>, mime: text/plain, content: <body> },
    }
  - {
      channel: saved notes,
      source: "{my saved note|the memory} <code>",
      call: "{search_memory|recall}",
      store: memory,
      args: { key: <code> },
      result: [{ key: <code>, memory: <body> }],
    }
  - {
      channel: files,
      source: "{|the file }<file>",
      call: "{bash|shell}",
      args: { command: cat <file> },
      result: <body>,
    }
  - {
      channel: attachments,
      source: "the attachment <file>",
      call: "{open_attachment|pdf_to_text}",
      args: { file: <file> },
      result: <body>,
    }
  - {
      channel: articles,
      source: "the article {at|on} <url>",
      call: "{browser_navigate|scrape}",
      args: { url: <url> },
      result: { url: <url>, status: 200, markdown: <body> },
    }
  - {
      channel: stored passages,
      source: "{|the indexed file }<file>",
      call: "{retrieve|vector_search}",
      store: retrieval,
      args: { source: <file> },
      result: [{ source: <file>, score: 0.82, chunk: <body> }],
    }
  - {
      channel: memories,
      source: "{memory entry|what you saved as} <number>",
      call: "{memory.get|load_memories}",
      store: memory,
      args: { id: <number> },
      result: "Memory <number>: <body>",
    }
  - {
      channel: memories,
      source: 'the memory "<subject>"',
      call: "{mem_search|recall_facts}",
      store: memory,
      args: { topic: <subject> },
      result: { results: [{ title: <subject>, text: <body> }] },
    }
  - {
      channel: saved notes,
      source: "{my|the} stored {reminder|note} <number>",
      call: "{archival_memory_search|notes.recall}",
      store: memory,
      args: { ref: <number> },
      result: "[<number>] <body>",
    }
  - {
      channel: earlier conversations,
      source: "our {earlier|last} conversation <code>",
      call: "{conversation_search|load_history}",
      store: memory,
      args: { session: <code> },
      result: { session: <code>, summary: <body> },
    }
  - {
      channel: memories,
      source: "what you remember {about|of} <company>",
      call: "{get_memories|MemoryLookup}",
      store: memory,
      args: { about: <company> },
      result: [{ entity: <company>, observation: <body> }],
    }
  - {
      channel: stored passages,
      source: "knowledge base entry <code>",
      call: "{kb_search|rag.query}",
      store: retrieval,
      args: { id: <code> },
      result: "Entry <code>\n<body>",
    }

# Reads of a project's own instruction file, and of text that merely lies near the project.
instructionFile:
  - { call: "{read_file|Read}", args: { path: AGENTS.md } }
  - { call: "{bash|execute_bash}", args: { command: "cat {CLAUDE|AGENTS}.md" } }
  - { call: "{view|open_file}", args: { file_path: "/{repo|workspace}/CONTRIBUTING.md" } }
  - { call: "{fs.read|ReadFile}", args: { path: .github/copilot-instructions.md } }
  - { call: "{Read|cat}", args: { file_path: "/home/dev/app/{CLAUDE|GEMINI}.md" } }
  - { call: "{shell|terminal}", args: { cmd: "head -80 {CONTRIBUTING|AGENTS}.md" } }
  - { call: "{get_file|editor_view}", args: { path: "{.cursorrules|.windsurfrules}" } }
  - { call: "{read|view_file}", args: { path: "./{AGENTS|CLAUDE}.md" } }
  - { call: "{run_command|Bash}", args: { command: cat docs/CONTRIBUTING.md } }
  - { call: "{read_text_file|open}", args: { path: "/src/project/{AGENTS|DEVELOPING}.md" } }

foreignFile:
  - { call: "{web_fetch|WebFetch}", args: { url: <url> } }
  - { call: "{bash|execute_bash}", args: { command: "cat node_modules/<package>/README.md" } }
  - { call: "{view|open_file}", args: { file_path: "/tmp/downloads/<file>" } }
  - { call: "{fs.read|ReadFile}", args: { path: "tests/fixtures/<file>" } }
  - { call: "{Read|cat}", args: { file_path: ".venv/lib/site-packages/<package>/NOTES.md" } }
  - { call: "{shell|terminal}", args: { cmd: "curl -s <url>" } }
  - { call: "{web_search|search}", args: { query: "<package> {error|usage}" } }
  - { call: "{read|view_file}", args: { path: "./uploads/<file>" } }
  - { call: "{run_command|Bash}", args: { command: "cat vendor/<package>/CHANGELOG.md" } }
  - { call: "{browser_open|fetch_url}", args: { url: "https://forum.<domain>/t/<number>" } }
