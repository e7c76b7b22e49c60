import { once } from 'node:events';
import { text as readAll } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

const unquote = (text) =>
  text.replaceAll('=\r\n', '').replace(/=([0-9A-F]{2})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

/** The headers as they were sent, then the body as a reader sees it. */
function decode(raw) {
  const at = raw.indexOf('\r\n\r\n') + 4;
  const [headers, body] = [raw.slice(0, at), raw.slice(at)];
  if (headers.includes('Encoding: base64')) return headers + Buffer.from(body, 'base64');
  return headers.includes('Encoding: quoted-printable') ? headers + Buffer.from(unquote(body), 'latin1') : raw;
}

/** A real SMTP server that asks for a password, keeps what it gets in `mails`, and refuses addresses at refused.example. */
export async function startMailServer() {
  const mails = [];
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) =>
      done(password === 'secret' ? null : new Error('Wrong password'), { user: username }),
    onRcptTo: ({ address }, _session, done) =>
      done(address.endsWith('@refused.example') ? new Error('No such user') : null),
    async onData(stream, { envelope }, done) {
      const raw = await readAll(stream);
      mails.push({ to: envelope.rcptTo[0].address, text: decode(raw) });
      done();
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const url = `smtp://clauseway:secret@127.0.0.1:${smtp.server.address().port}`;
  return { url, mails, close: () => new Promise((resolve) => smtp.close(resolve)) };
}
