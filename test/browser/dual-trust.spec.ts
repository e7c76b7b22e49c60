import { expect, expectAccessible, test } from './fixtures.js';
import { keyboardOf } from './keyboard.js';
import { setRules } from './people.js';

const QUESTION = 'We were hacked last night. What does GDPR Art. 33 require of lena@example.org?';
const EDIT = 'Ask [EMAIL_1] to notify the supervisory authority within 72 hours (GDPR Art. 33).';

test('a risky question goes through hold, escalation and expert approval back to its asker', async ({
  owner: expert,
  newMember,
}) => {
  const [asker, reviewer] = await Promise.all([newMember('enterprise_user'), newMember('enterprise_oversight')]);
  const [reviewerKeys, expertKeys] = [keyboardOf(reviewer), keyboardOf(expert)];
  const reply = asker.getByRole('article').last();

  await test.step('the asker gets a notice with the deadlines, and none of the answer', async () => {
    await asker.goto('/portal/chat');
    await keyboardOf(asker).ask(QUESTION);
    await expect(reply).toContainText('Expert reviewing');
    await expect(reply).toContainText(/72 hours.*GDPR Art\. 33/);
    await expect(reply).not.toContainText('What to do');
  });

  await test.step('the reviewer sees it masked, and escalates', async () => {
    await reviewer.goto('/portal/dashboard');
    await reviewer.getByRole('button', { name: 'Notifications, 1 unread' }).click();
    await reviewer.getByRole('link', { name: 'An answer is waiting for review' }).click();
    await expect(reviewer.getByRole('main')).toContainText(/Example Ltd.*Waiting for a reviewer.*\[EMAIL_1\]/);
    await expectAccessible(reviewer);
    await reviewer.getByRole('link', { name: 'Open the review queue' }).click();
    await expect(reviewer.getByText('live incident')).toBeVisible();
    await expect(reviewer.getByRole('button', { name: 'Notifications, 1 unread' })).toBeVisible();
    await expectAccessible(reviewer);
    await reviewerKeys.press(reviewer.getByRole('link', { name: 'Two-pane view' }));
    await expect(reviewer.getByRole('heading', { name: 'Review Details' })).toBeVisible();
    await reviewerKeys.press(reviewer.getByRole('button', { name: 'Review', exact: true }));
    await reviewerKeys.press(reviewer.getByRole('button', { name: 'Reject' }));
    await expect(reviewer.getByText('Give a reason for rejecting')).toBeVisible();
    await expect(reviewer.getByRole('main')).toContainText('[EMAIL_1]');
    await expect(reviewer.getByRole('main')).not.toContainText('lena@');
    await reviewerKeys.type(reviewer.getByRole('textbox', { name: 'Review notes' }), 'Please confirm the deadline.');
    await reviewer.getByRole('button', { name: 'Edit answer' }).click();
    await reviewer.getByRole('textbox', { name: 'Edited response' }).fill('Call omar@example.org first.');
    await reviewer.getByRole('button', { name: 'Discard edits' }).click();
    await reviewer.reload();
    await reviewer.getByRole('button', { name: /Review$/ }).click();
    await reviewer.getByRole('button', { name: 'Restore my edit' }).click();
    await reviewerKeys.press(reviewer.getByRole('button', { name: 'Escalate' }));
    await expect(reviewer.getByText('All Caught Up!')).toBeVisible();
  });

  await test.step('the expert edits, scores and approves', async () => {
    await expert.goto('/expert/hitl-review');
    await expect(expert.getByText('Please confirm the deadline.')).toBeVisible();
    await expertKeys.press(expert.getByRole('button', { name: 'Expert Review' }));
    const dialog = expert.getByRole('dialog', { name: 'Expert-Level Quality Assessment' });
    await expect(dialog).toContainText('Call [EMAIL_2] first.');
    await expertKeys.press(dialog.getByRole('slider'), 'ArrowRight');
    await expectAccessible(expert);
    await expertKeys.press(dialog.getByRole('button', { name: 'Edit answer' }));
    await expertKeys.type(dialog.getByRole('textbox', { name: 'Edited response' }), EDIT);
    await expertKeys.press(dialog.getByRole('button', { name: 'Approve Response' }));
    await expect(expert.getByText('All Expert Reviews Complete!')).toBeVisible();
  });

  await test.step("the answer arrives in the asker's open chat, and survives a reload", async () => {
    for (const reload of [false, true]) {
      if (reload) await asker.reload();
      await expect(reply).toContainText('Ask lena@example.org to notify');
      await expect(reply).toContainText('Edited and approved by a human expert');
      await expect(reply.getByRole('heading', { name: 'Sources' })).toBeVisible();
    }
    await asker.goto('/portal/dashboard');
    await asker.getByRole('button', { name: 'Notifications, 1 unread' }).click();
    await asker.getByRole('link', { name: 'The answer to your question was approved' }).click();
    await expect(reply).toContainText('Ask lena@example.org to notify');
  });

  await test.step('the decision is on record, and can be exported but, being about a person, not saved', async () => {
    await reviewer.getByRole('link', { name: 'Decision records' }).click();
    await reviewer.getByRole('button', { name: 'Approved by an expert' }).click();
    await expect(reviewer.getByText('6/10')).toBeVisible();
    await expect(reviewer.getByRole('button', { name: 'Save this answer' })).toBeHidden();
    await expectAccessible(reviewer);
    const download = reviewer.waitForEvent('download');
    await reviewer.getByRole('button', { name: 'Export record' }).click();
    await reviewer.getByRole('menuitem', { name: 'Spreadsheet' }).click();
    expect((await download).suggestedFilename()).toMatch(/^decision-.*\.xlsx$/);
  });

  await test.step('governance counts it, and the rules can be changed', async () => {
    await expert.getByRole('link', { name: 'Governance Oversight' }).click();
    await expect(expert.getByText('1 / 1')).toBeVisible();
    await expectAccessible(expert);
    await expert.getByRole('button', { name: 'Add Note' }).click();
    await expert.getByRole('textbox', { name: 'Note' }).fill('Well handled.');
    await expert.getByRole('dialog').getByRole('button', { name: 'Add Note' }).click();
    await expert.getByRole('button', { name: 'Details' }).click();
    await expect(expert.getByRole('dialog')).toContainText('Well handled.');

    const rules = await (await expert.request.get('/api/enterprise/rules')).json();
    await expert.goto('/portal/rules');
    await expert.getByRole('spinbutton', { name: 'Critical' }).fill('30');
    await expert.getByRole('textbox', { name: 'Always mask' }).fill('Bluebird\n');
    await expectAccessible(expert);
    await expert.getByRole('button', { name: 'Save rules' }).click();
    await expect(expert.getByText('Rules saved', { exact: true })).toBeVisible();
    expect(await (await expert.request.get('/api/enterprise/rules')).json()).toMatchObject({
      deadlineMinutes: { critical: 30 },
      maskingTerms: { always: ['Bluebird'] },
    });
    // Later files use the same organisation.
    await setRules(expert, rules);
  });
});
