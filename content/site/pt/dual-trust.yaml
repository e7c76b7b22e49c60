title: Dual Trust
description: Duas salvaguardas. A tecnologia verifica cada resposta e, no Enterprise, uma pessoa decide as de risco.
sections:
  - id: components
    title: Sete componentes
    items:
      - tag: NE-01 NERSE
        title: Encontra os dados pessoais
        text: Nomes, endereços, telefones, e-mails e números de identificação, em sete idiomas.
      - tag: NT-02 NTSA
        title: Substitui os dados por marcadores
        text: Os valores reais ficam neste servidor e são repostos na resposta.
      - tag: NG-03 NGRH
        title: Protege a única saída
        text: Só texto mascarado chega a um provedor. Se o mascaramento falhar, nada é enviado.
      - tag: NF-04 NAIFE
        title: Verifica a resposta
        text: Cláusulas e números sem fundamento são removidos, e o risco é pontuado.
      - tag: NH-05 NSCM
        title: Retém para revisão humana
        text: Uma resposta de risco aguarda o seu revisor e, se necessário, um especialista.
      - tag: NS-06 EBOSC
        title: Cifra por organização
        text: AES-256-GCM, com uma chave que é destruída quando a organização é apagada.
      - tag: NA-07 EACL
        title: Encadeia o registro de auditoria
        text: Cada entrada é ligada por hash à anterior, e a cadeia é assinada.
  - id: risks
    title: Riscos que reduz
    items:
      - title: Dados pessoais enviados a um provedor
        text: Os identificadores detectados são substituídos antes, e pode ver o que foi enviado. Alguns podem escapar.
      - title: Citações inventadas
        text: Uma cláusula que não estava entre as fontes nunca é apresentada.
      - title: Agir com base numa resposta de risco
        text: Incidentes, litígios e decisões sobre pessoas aguardam um revisor no Enterprise e trazem um aviso nos outros planos. A detecção pode deixar passar alguns.
  - id: industries
    title: Setores
    items:
      - title: Saúde
        text: Perguntas sobre HIPAA e GDPR, sem enviar a um provedor os dados de pacientes detectados.
      - title: Serviços financeiros
        text: DORA, SOX e PCI DSS, com registro de quem aprovou o quê.
      - title: Indústria e tecnologia
        text: Sistemas de gestão ISO, SOC 2, NIS2 e EU AI Act.
  - id: standards
    title: Concebido a pensar nas normas ISO
    text: Estas funcionalidades apoiam o seu sistema de gestão. Não são certificados.
    items:
      - tag: ISO 27001
        title: Segurança da informação
        text: Acesso por função, criptografia e registro protegido.
      - tag: ISO 42001
        title: Gestão de IA
        text: Supervisão humana, fontes rastreáveis e registros de decisão.
      - tag: ISO 9001
        title: Gestão da qualidade
        text: Revisão antes da entrega e medição dos tempos de revisão.
