export const POLICIES = {
  en: {
    header: 'Example Ltd internal policy',
    title: 'Access control policy',
    sections: [
      [
        'Granting access',
        'The owner of each system approves every request for access before an account is created, and the service desk records the approval together with the business justification. Administrators receive separate accounts for privileged work. Third-party engineers connect through the company gateway with multi-factor authentication, and their sessions are recorded for later examination.',
      ],
      [
        'Reviewing access',
        'Managers confirm the permissions of their staff every quarter. Unnecessary permissions are withdrawn within five working days, and the information security officer receives documentation of the outcome. Accounts that have been inactive for ninety days are disabled automatically, unless their owner demonstrates a continuing requirement.',
      ],
    ],
    bullets: ['Passwords have at least fourteen characters.', 'Shared accounts are forbidden.'],
    table: [
      ['System', 'Control', 'Owner'],
      ['Payroll', 'Backups are encrypted every night and restored in a test twice a year', 'Finance'],
      ['Website', 'Logs are kept for a year', 'Marketing'],
    ],
  },
  de: {
    header: 'Interne Richtlinie der Beispiel GmbH',
    title: 'Richtlinie für Zugriffsrechte',
    sections: [
      [
        'Überprüfung',
        'Die Führungskräfte überprüfen regelmäßig die Berechtigungen ihrer Beschäftigten und melden Verstöße unverzüglich der Geschäftsführung. Nicht benötigte Zugänge werden nach fünf Tagen gelöscht.',
      ],
    ],
    bullets: [],
    table: [],
  },
  ar: {
    header: 'سياسة داخلية للشركة',
    title: 'سياسة التحكم في الوصول',
    sections: [
      [
        'مراجعة الصلاحيات',
        'يراجع المديرون صلاحيات الموظفين كل 90 يوما وفقا لمعيار ISO 27001 المعتمد لدى الإدارة. لا يجوز الاحتفاظ بالحسابات غير المستخدمة (مثل حسابات الاختبار) بعد انتهاء الحاجة إليها، ويجب إبلاغ مسؤول الأمن خلال 24 ساعة من اكتشاف أي مخالفة.',
      ],
    ],
    bullets: ['يمنع استخدام الحسابات المشتركة.'],
    table: [
      ['النظام', 'الإجراء', 'المالك'],
      ['الرواتب', 'تشفير النسخ الاحتياطية', 'المالية'],
    ],
  },
  zh: {
    header: '示例公司内部制度',
    title: '访问控制制度',
    sections: [
      [
        '权限复核',
        '各部门负责人每季度复核一次员工的访问权限，并在五个工作日内收回不再需要的权限。连续九十天未使用的账户由系统自动停用，信息安全负责人保存全部复核记录。',
      ],
    ],
    bullets: ['禁止多人共用同一账户。'],
    table: [
      ['系统', '措施', '负责人'],
      ['工资系统', '每晚加密备份', '财务部'],
    ],
  },
};
