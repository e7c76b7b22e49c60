what-is-it:
  questions:
    - O que é a ISO 42001?
    - ISO/IEC 42001 explicada
    - Um cliente perguntou sobre a norma ISO de IA. O que é?
  answer: A ISO/IEC 42001, publicada em dezembro de 2023, é a norma internacional para um sistema de gestão de IA. Ela define requisitos certificáveis para governar como uma organização desenvolve, fornece ou usa IA, incluindo a avaliação de riscos e de impactos sobre as pessoas.
  steps:
    - Liste seus sistemas de IA e decida se precisa de um certificado.
mandatory:
  questions:
    - A ISO 42001 é obrigatória?
    - ISO 42001 é exigida por lei para empresas de IA?
    - Vendemos um produto de IA. A lei nos obriga a tirar o certificado ISO de IA?
  answer: A ISO 42001 é uma norma voluntária, e a Lei de IA da UE não a exige. Ela vira obrigação quando um contrato ou uma licitação a pede.
  steps:
    - Pergunte aos principais clientes se eles a esperam.
who-for:
  questions:
    - Para quem é a ISO 42001, e vale a pena?
    - ISO 42001 benefícios quem precisa
    - Como decidimos se um certificado de IA vale o esforço para nossa empresa?
  answer: A ISO 42001 serve a qualquer organização que desenvolva, forneça ou use IA. A certificação compensa sobretudo quando você vende IA a clientes grandes ou regulados que querem garantia independente; quem usa pouco muitas vezes só aproveita suas práticas.
  steps:
    - Conte os negócios e questionários que a pedem.
how-to-certify:
  questions:
    - Como obtemos a certificação ISO 42001?
    - etapas da certificação ISO 42001
    - Decidimos buscar o certificado de IA. O que acontece daqui em diante?
  answer: Para a ISO 42001, defina o escopo e a política de IA, avalie riscos e impactos, implante controles e depois conclua uma auditoria interna e uma análise crítica pela direção. Em seguida, um organismo de certificação faz uma auditoria de prontidão, a fase 1, e uma auditoria da prática, a fase 2.
  steps:
    - Faça uma análise de lacunas e peça orçamentos a organismos acreditados.
time:
  questions:
    - Quanto tempo leva a certificação ISO 42001?
    - ISO 42001 cronograma
    - Um cliente quer logo nosso certificado de IA. Quantos meses devemos prever?
  answer: A certificação ISO 42001 costuma levar de seis a doze meses, ou cerca de três a seis com um sistema ISO 27001 em funcionamento e um escopo restrito. Você precisa de registros suficientes para mostrar o sistema operando antes da fase 2.
  steps:
    - Agende o auditor com antecedência.
cost:
  questions:
    - Quanto custa a certificação ISO 42001?
    - ISO 42001 preço
    - Quanto uma firma pequena deve orçar para o certificado de IA?
  answer: A primeira auditoria ISO 42001 de uma organização pequena custa tipicamente de vários milhares a algumas dezenas de milhares de euros ou dólares, conforme o número de funcionários, os papéis em IA e a complexidade. Tempo da equipe, consultoria e auditorias anuais de manutenção são à parte.
  steps:
    - Peça três orçamentos para o ciclo completo de três anos.
ai-act-compliance:
  questions:
    - A certificação ISO 42001 nos deixa em conformidade com a Lei de IA da UE?
    - ISO 42001 dá presunção de conformidade com o AI Act?
    - Se tirarmos o certificado de IA, podemos dar por cumprida a lei europeia de IA?
  answer: A certificação ISO 42001 não dá presunção de conformidade com a Lei de IA da UE. Ela fornece uma governança útil, mas as proibições, os deveres de transparência e os requisitos de alto risco da Lei devem ser cumpridos à parte para cada sistema.
  steps:
    - Classifique cada sistema segundo a Lei e inclua os deveres dela nos seus requisitos.
versus-ai-act:
  questions:
    - Qual é a diferença entre a ISO 42001 e a Lei de IA da UE?
    - ISO 42001 x AI Act
    - Existe uma norma de IA e uma lei de IA. Como elas se comparam?
  answer: A ISO 42001 é uma norma voluntária sobre como uma organização gerencia a IA, com seus próprios critérios de risco. A Lei de IA da UE é lei vinculante que classifica sistemas individuais, proíbe alguns usos e prevê multas.
  steps:
    - Use a norma para organizar o trabalho que a lei exige.
versus-27001:
  questions:
    - Qual é a diferença entre a ISO 42001 e a ISO 27001?
    - ISO 42001 x 27001
    - Temos o certificado de segurança. O que o de IA acrescenta?
  answer: A ISO 27001 gerencia a segurança da informação, enquanto a ISO 42001 gerencia a IA responsável, incluindo equidade, transparência e efeitos sobre as pessoas. Elas têm a mesma estrutura de cláusulas, mas a ISO 42001 acrescenta avaliações de impacto e 38 controles próprios.
  steps:
    - Reaproveite seus processos de gestão e acrescente as partes específicas de IA.
needs-27001:
  questions:
    - Precisamos da ISO 27001 antes da ISO 42001?
    - ISO 27001 é pré-requisito para a 42001?
    - Temos que ter o certificado de segurança antes de buscar o de IA?
  answer: A ISO 42001 é independente e não exige certificação ISO 27001. Ter a ISO 27001 poupa trabalho porque as duas têm a mesma estrutura.
  steps:
    - Pergunte aos clientes qual certificado querem primeiro.
requirements:
  questions:
    - Quais são os principais requisitos da ISO 42001?
    - ISO 42001 estrutura cláusulas 4 a 10
    - Em resumo, o que a norma de IA nos obriga a fazer?
  answer: As cláusulas 4 a 10 da ISO 42001 exigem escopo definido, liderança e uma política de IA, avaliações de riscos e de impacto, tratamento de riscos, objetivos, pessoas competentes, operação controlada, monitoramento, auditoria interna, análise crítica pela direção e melhoria. Os controles são selecionados com referência ao Anexo A.
  steps:
    - Avalie suas lacunas cláusula por cláusula.
controls-count:
  questions:
    - Quantos controles tem a ISO 42001?
    - ISO 42001 lista de controles do Anexo A
    - O que abrange a lista de salvaguardas no final da norma de IA?
  answer: "O Anexo A da ISO 42001 tem 38 controles em nove grupos: políticas, organização interna, recursos, avaliação de impacto, ciclo de vida da IA, dados, informações para as partes interessadas, uso de IA, e terceiros e clientes."
  steps:
    - Compare seu tratamento de riscos com todos os 38.
all-controls:
  questions:
    - Todos os controles do Anexo A da ISO 42001 são obrigatórios?
    - tem que implementar todos os 38 controles de IA?
    - Não treinamos modelos. Ainda temos que aplicar todas as salvaguardas da norma de IA?
  answer: A ISO 42001 exige os controles de que seu tratamento de riscos precisa, conferidos com o Anexo A. Você pode excluir os demais com justificativa na Declaração de Aplicabilidade e acrescentar os seus.
  steps:
    - Dê um motivo específico para cada exclusão.
audit-evidence:
  questions:
    - O que o auditor da ISO 42001 quer ver?
    - ISO 42001 evidências preparação para auditoria
    - A auditoria de certificação de IA é no mês que vem. O que devemos deixar pronto?
  answer: Os auditores da ISO 42001 costumam escolher alguns sistemas de IA e rastrear cada um por suas avaliações de riscos e de impacto, registros de dados, testes, aprovação da liberação e monitoramento. Também entrevistam líderes e verificam a auditoria interna e a análise crítica pela direção.
  steps:
    - Ensaie essa trilha com seu sistema de maior risco.
scope:
  questions:
    - Como definimos o escopo da ISO 42001?
    - escopo do SGIA um produto
    - O certificado de IA tem que cobrir tudo o que fazemos, ou podemos escolher?
  answer: O escopo da ISO 42001 é uma fronteira escrita, baseada no seu contexto e nos requisitos das partes interessadas. Pode se limitar a certos produtos, unidades ou sistemas de IA, mas todas as cláusulas 4 a 10 se aplicam dentro dele.
  steps:
    - Indique os sistemas de IA, seus papéis e as equipes envolvidas.
policy:
  questions:
    - O que a política de IA da ISO 42001 deve conter?
    - política de IA requisitos modelo
    - Temos uma página de regras sobre o uso de chatbots. O que mais a norma de IA quer em uma política?
  answer: A política de IA da ISO 42001 deve ser adequada ao seu propósito, servir de base aos objetivos de IA e assumir o compromisso de atender aos requisitos aplicáveis e de melhorar continuamente. A alta direção a define e ela é comunicada internamente; só regras de chatbot para funcionários não bastam.
  steps:
    - Acrescente princípios orientadores e referências a políticas relacionadas.
documents:
  questions:
    - Quais documentos são obrigatórios na ISO 42001?
    - ISO 42001 lista de documentação exigida
    - Que papelada temos que escrever para o certificado de IA?
  answer: A ISO 42001 exige escopo, política de IA, objetivos, processos de avaliação e tratamento de riscos, Declaração de Aplicabilidade e plano de tratamento. Mantenha registros de avaliações de riscos e de impacto, competência, monitoramento, auditorias, análises críticas pela direção e ações corretivas, além do que os controles escolhidos pedirem.
  steps:
    - Indexe o que você já tem antes de escrever mais.
risk-assessment:
  questions:
    - Como fazemos uma avaliação de riscos de IA para a ISO 42001?
    - ISO 42001 metodologia de riscos
    - Como devemos levantar o que pode dar errado com nossa IA para o certificado?
  answer: Para a ISO 42001, defina critérios de risco, identifique os riscos de IA, avalie suas consequências para a organização, os indivíduos e a sociedade, com a probabilidade quando aplicável, e priorize-os. Qualquer método repetível serve.
  steps:
    - Use as fontes de risco do Anexo C como ponto de partida.
impact-assessment:
  questions:
    - O que é a avaliação de impacto de sistema de IA na ISO 42001?
    - conteúdo da avaliação de impacto de IA
    - A norma de IA quer que vejamos como nosso produto afeta as pessoas. O que isso envolve?
  answer: A avaliação de impacto da ISO 42001 examina o que um sistema de IA pode causar a indivíduos, grupos e à sociedade por sua implantação, seu uso pretendido e seu uso indevido previsível. Você deve registrar o resultado e levá-lo à avaliação de riscos.
  steps:
    - Registre quem é afetado, benefícios, danos, mitigações e supervisão.
risk-vs-impact:
  questions:
    - Qual é a diferença entre avaliação de riscos e avaliação de impacto na ISO 42001?
    - avaliação de risco x impacto de IA
    - A norma de IA pede duas avaliações que parecem iguais. Por que as duas?
  answer: Na ISO 42001, a avaliação de impacto olha para fora, para as consequências sobre as pessoas e a sociedade, enquanto a avaliação de riscos classifica e prioriza os riscos aos seus objetivos de IA. As duas são exigidas, e a primeira alimenta a segunda.
  steps:
    - Leve cada impacto significativo para o registro de riscos.
small-company:
  questions:
    - Uma empresa pequena pode obter a certificação ISO 42001?
  answer: A ISO 42001 não tem porte mínimo, e seus processos se ajustam aos seus riscos de IA. Uma pessoa pode acumular vários papéis, desde que as auditorias internas continuem imparciais.
  steps:
    - Comece com um produto no escopo.
users-only:
  questions:
    - A ISO 42001 serve para organizações que apenas usam IA?
  answer: A ISO 42001 se aplica a organizações que apenas usam IA criada por terceiros. Você determina seu papel em cada sistema e pode excluir, com justificativa, os controles de desenvolvimento que seus riscos não exigem.
  steps:
    - Concentre-se no uso responsável, nos fornecedores e na avaliação de impacto.
validity:
  questions:
    - Qual é a validade de um certificado ISO 42001?
  answer: Um certificado ISO 42001 vale por três anos, sujeito a auditorias de manutenção em cada um dos dois anos intermediários. É necessária uma auditoria de recertificação antes do vencimento.
  steps:
    - Programe a auditoria interna e a análise crítica pela direção antes de cada visita.
integrate:
  questions:
    - A ISO 42001 pode ser integrada à ISO 27001?
  answer: A ISO 42001 e a ISO 27001 podem funcionar como um só sistema, compartilhando controle de documentos, auditoria interna, análise crítica pela direção e ação corretiva. Um organismo de certificação acreditado para ambas geralmente pode combinar as auditorias.
  steps:
    - Garanta que os riscos, impactos e controles de IA continuem visíveis.
soa:
  questions:
    - O que é a Declaração de Aplicabilidade na ISO 42001?
  answer: A Declaração de Aplicabilidade da ISO 42001 lista os controles de que você precisa e justifica cada inclusão e cada exclusão do Anexo A. Ela decorre do seu tratamento de riscos de IA.
  steps:
    - Vincule cada controle a um risco ou requisito.
