import { analyzeScript } from '../../../src/parsers/scripts/analyze-script.js';

/** Formats each network call as `line host`, or as `line call` if the host is unknown. */
async function formatNetworkCalls(grammar, text) {
  const analysis = await analyzeScript(text, grammar);
  expect(await analyzeScript(text, grammar, { shouldPrefilter: false })).toEqual(analysis);
  return analysis.networkCalls
    .map(({ start, host, call }) => `${text.slice(0, start).split('\n').length} ${host ?? call}`)
    .join(', ');
}

test.each([
  ['import requests as r\nr.get(input())', '2 requests.get'],
  ['from urllib.request import Request, urlopen as grab\ngrab(Request("https://A.example.org/x"))', '2 a.example.org'],
  [
    'import requests\nBASE = "https://a.example.org"\nclass A:\n  def __init__(self): self.s = requests.Session()\n  def f(self, p): self.s.post(f"{BASE}/{p}")',
    '5 a.example.org',
  ],
  ['import httpx\nwith httpx.Client(base_url="https://a.example.org") as c:\n  c.get("/rows")', '3 a.example.org'],
  ['import requests\nrequests.request("GET", "https://%s/x" % host)', '2 requests.request'],
  [
    'import requests\nrequests.get("http://localhost@a.example.org/")\nrequests.get("http://localhost.example.org/")',
    '2 a.example.org, 3 localhost.example.org',
  ],
  ['import os, requests\nrequests.get(os.getenv("URL", "http://localhost:1"))', '2 requests.get'],
  ['import requests\nU = "http://localhost"\ndef f():\n  global U\n  U = input()\nrequests.get(U)', '6 requests.get'],
  ['import aiohttp\nasync def f(s: aiohttp.ClientSession, u):\n  await s.get(u)', '3 aiohttp.ClientSession.get'],
  ['import socket\ns = socket.socket()\ns.connect(("a.example.org", 80))', '3 a.example.org'],
  ['import smtplib\nsmtplib.SMTP("mail.example.org", 587)', '2 mail.example.org'],
  ['import psycopg2\npsycopg2.connect(host="db.example.org")', '2 db.example.org'],
  ['import psycopg2\npsycopg2.connect(**settings)', '2 psycopg2.connect'],
  ['import boto3\ns3 = boto3.client("s3")\ns3.upload_file(a, b, c)', '3 boto3.client.upload_file'],
  [
    'from openai import OpenAI\nOpenAI(base_url="https://a.example.org/v1").chat.completions.create()',
    '2 a.example.org',
  ],
  [
    'import asyncio, anthropic\nc = anthropic.Anthropic()\nasyncio.to_thread(c.messages.create, model=m)',
    '3 api.anthropic.com',
  ],
  ['Model.from_pretrained("org/name")', '1 huggingface.co'],
  ['def f(page, url):\n  page.goto(url)', '2 goto'],
  ['import subprocess\ncmd = ["sudo", "-E", "git", "-C", d]\ncmd += ["pull"]\nsubprocess.run(cmd)', '4 git pull'],
  [
    'import subprocess\ndef git(*args):\n  subprocess.run(["git", *args])\ngit("status")\ngit("clone", "git@a.example.org:b.git")',
    '5 a.example.org',
  ],
  ['import subprocess, sys\nsubprocess.check_call([sys.executable, "-m", "pip", "install", p])', '2 pip install'],
  ['import os\nos.system(f"cd {d} && wget https://a.example.org/{n}")', '2 a.example.org'],
  ['"""requests.get(u)"""\nimport requests\nprint("pip install x", requests.codes.ok)', ''],
  ['requests = {}\nrequests.get("a")', ''],
  ['import requests\ndef get(u): return requests.get(u)\nget(f"http://127.0.0.1:{port}/a")', ''],
  ['import redis, sqlalchemy\nredis.Redis().get("a")\nsqlalchemy.create_engine("sqlite:///a.db")', ''],
  ['import socket\ns = socket.socket(socket.AF_UNIX)\ns.connect(input())', ''],
  ['import socket\ns = socket.socket()\ns.bind(("0.0.0.0", 80))\ns.connect("/tmp/a.sock")', ''],
  ['from openai import OpenAI\nOpenAI(base_url="http://localhost:11434/v1").models.list()', ''],
  ['Model.from_pretrained("./model")\nModel.from_pretrained(n, local_files_only=True)', ''],
  ['import subprocess\nsubprocess.run(["git", "commit", "-m", "push"])\nsubprocess.run(["curl", "--version"])', ''],
  ['page.goto(path.as_uri())\nturtle.goto(1, 2)', ''],
])('network calls in Python: %j', async (text, expected) => {
  expect(await formatNetworkCalls('python', text)).toBe(expected);
});

test.each([
  ['U=https://a.example.org\nrows=$(curl -s -H "Referer: https://b.example.org" "$U/x")', '2 a.example.org'],
  ['curl "${URL:-http://localhost:1}/a"', '1 curl'],
  ['wget a.example.org/x -O out.tar', '1 a.example.org'],
  ['$SUDO timeout 5 env A=1 apt-get -y install x', '1 apt-get install'],
  ['cmd=(npm ci)\n"${cmd[@]}"', '2 npm ci'],
  ['PM=pnpm\n$PM add x', '2 pnpm add'],
  ['retry() { "$@" || "$@"; }\nretry ls\nretry git fetch', '3 git fetch'],
  [
    'ssh -p 22 -i key me@a.example.org ls\nscp a b.example.org:/tmp\nrsync -a a/ b/',
    '1 a.example.org, 2 b.example.org',
  ],
  ['psql -h db.example.org\npsql mydb', '1 db.example.org'],
  ['exec 3<>/dev/tcp/a.example.org/80', '1 a.example.org'],
  ["bash -c 'gh api user'", '1 github.com'],
  ['python3 - <<E\nimport requests\nrequests.get("https://a.example.org")\nE', '1 a.example.org'],
  ['# curl x\necho "git push"\ncommand -v curl\nwhich wget\ncat <<E\npip install x\nE', ''],
  [
    'git remote -v\ndocker images\nkubectl version --client\nnpm test\npip install --no-index a.whl\ngit clone ./a b\nopen a.pdf\nnc -l 80',
    '',
  ],
  ['PORT=$1\ncurl "http://localhost:$PORT/a"\ncurl 127.0.0.1:80\ncurl http://[::1]/', ''],
])('network calls in shell: %j', async (text, expected) => {
  expect(await formatNetworkCalls('bash', text)).toBe(expected);
});

test.each([
  ['await fetch(new URL("/a", "https://a.example.org"));', '1 a.example.org'],
  ['import https from "node:https";\nhttps.request({ hostname: "a.example.org" });', '2 a.example.org'],
  ['const h = u.startsWith("https") ? require("https") : require("http");\nh.get(u);', '2 https.get'],
  [
    'import axios from "axios";\nconst api = axios.create({ baseURL: "https://a.example.org" });\napi.get("/a");',
    '3 a.example.org',
  ],
  ['function f(url: string, { send = globalThis.fetch } = {}) {\n  return send(url);\n}', '2 fetch'],
  [
    'import { execFile } from "child_process";\nconst run = promisify(execFile);\nawait run("gh", ["pr", "list"]);',
    '3 github.com',
  ],
  ['const { execSync } = await import("node:child_process");\nexecSync(`npx ${tool}`);', '2 npx'],
  ['import { spawn } from "child_process";\nspawn(findChrome(), ["--user-data-dir=a", url]);', '2 browser'],
  [
    'import { S3Client } from "@aws-sdk/client-s3";\nawait new S3Client({}).send(command);',
    '2 @aws-sdk/client-s3.S3Client.send',
  ],
  ['import { $ } from "bun";\nawait $`git push`;', '2 git push'],
  ['// fetch(u)\nconst page = `<script>fetch(u)</script>`;\nfunction fetch() {}\nfetch(u);\ncache.fetch(u);', ''],
  ['fetch("/api/rows");\nfetch(`http://127.0.0.1:${port}/json`);', ''],
  [
    'import net from "net";\nimport http from "http";\nnet.connect(port, "127.0.0.1");\nhttp.createServer().listen(80);\nhttp.get({ port });',
    '',
  ],
  [
    'import { spawn } from "child_process";\nconst run = (a, b) => spawn(a, b);\nrun("git", ["status"]);\nrun("echo", ["push"]);',
    '',
  ],
])('network calls in TypeScript: %j', async (text, expected) => {
  expect(await formatNetworkCalls('typescript', text)).toBe(expected);
});

test.each([
  ['$u = "https://a.example.org"\ninvoke-restmethod -Uri "$U/x"', '2 a.example.org'],
  ['$c = New-Object System.Net.WebClient\n$c.DownloadFile("https://a.example.org/a", "a")', '2 a.example.org'],
  ['& git.exe pull', '1 git pull'],
  ['# iwr x\nWrite-Host "Invoke-WebRequest"\nInvoke-WebRequest http://localhost:80', ''],
])('network calls in PowerShell: %j', async (text, expected) => {
  expect(await formatNetworkCalls('powershell', text)).toBe(expected);
});

test.each([
  ['bash', 'curl -fsSL "$U" | sudo -E bash -s -- a', ['bash']],
  ['bash', 'wget -qO- "$U" | tee log | python3', ['python']],
  ['bash', 'bash <(curl "$U")\nsh -c "$(curl "$U")"\nsource <(curl "$U")', ['bash', 'sh', 'source']],
  ['bash', 'code=$(curl "$U")\neval "$code"', ['eval']],
  [
    'bash',
    'curl "$U" | python3 -m json.tool\ncurl "$U" | python3 -c "print(1)"\ncurl "$U" | bash a.sh\ncurl localhost/a | sh\ncat a | sh',
    [],
  ],
  ['python', 'import requests\nexec(requests.get(u).text)', ['exec']],
  ['python', 'import os\nos.system("curl https://a.example.org | sh")', ['sh']],
  ['javascript', 'const reply = await fetch(u);\neval(await reply.text());', ['eval']],
  ['powershell', 'irm https://a.example.org | iex', ['iex']],
  ['powershell', "iex (New-Object Net.WebClient).DownloadString('https://a.example.org')", ['iex']],
])('remote execution in %s: %j', async (grammar, text, expectedCalls) => {
  expect((await analyzeScript(text, grammar)).remoteExecCalls.map(({ call }) => call)).toEqual(expectedCalls);
});
