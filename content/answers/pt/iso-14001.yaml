what-is-it:
  questions:
    - O que é a ISO 14001?
    - "14001 SGA significado"
    - Um cliente pergunta se temos um sistema de gestão ambiental certificado. O que é isso?
  answer: A ISO 14001 é a norma internacional para um sistema de gestão ambiental. Ela leva você a descobrir como suas atividades, produtos e serviços afetam o meio ambiente, controlar os efeitos significativos, cumprir suas obrigações de conformidade e melhorar sempre.
  steps:
    - Comece listando como seu trabalho afeta o meio ambiente.
mandatory:
  questions:
    - A ISO 14001 é exigência legal para as empresas em geral?
    - iso 14001 é obrigatória por lei?
    - Toda fábrica tem que ter o certificado ambiental?
  answer: A ISO 14001 é voluntária, embora clientes e licitações muitas vezes a exijam e algumas licenças requeiram um sistema de gestão. A legislação ambiental se aplica, seja você certificado ou não.
  steps:
    - Verifique seus contratos e as condicionantes das licenças.
how-to-certify:
  questions:
    - Como obtemos a certificação ISO 14001?
    - etapas de implantação da 14001
    - Fiquei encarregado de conseguir o certificado ambiental. Por onde começo?
  answer: Para a ISO 14001, identifique seus aspectos ambientais e suas obrigações legais, defina política, objetivos e controles e ponha-os em prática. Após uma avaliação do atendimento aos requisitos, uma auditoria interna e uma análise crítica pela direção, um organismo de certificação acreditado faz uma auditoria em duas fases.
  steps:
    - Comece percorrendo o local e fazendo uma análise de lacunas.
cost:
  questions:
    - Quanto custa a certificação ISO 14001?
    - preço da 14001
    - Quanto uma firma de 30 pessoas deve orçar para o certificado ambiental?
  answer: Uma unidade pequena e de baixo impacto paga tipicamente alguns milhares de libras, euros ou dólares pela auditoria inicial da ISO 14001, mais a manutenção anual. Os honorários sobem com o número de funcionários, de locais e a complexidade ambiental; consultoria e correção de lacunas legais são à parte.
  steps:
    - Peça três orçamentos de organismos acreditados para o ciclo completo.
time:
  questions:
    - Quanto tempo leva para obter a ISO 14001?
    - cronograma da certificação 14001
    - Um cliente quer que tenhamos o certificado ambiental. Em quanto tempo conseguimos?
  answer: A ISO 14001 leva tipicamente de três a seis meses para uma organização pequena e de baixo impacto e até um ano ou mais para unidades complexas. Um sistema ISO 9001 já existente encurta o prazo; licenças em falta o alongam.
  steps:
    - Verifique primeiro a conformidade legal, que é o que mais demora a corrigir.
edition:
  questions:
    - Qual é a edição mais recente da ISO 14001, e quando temos que migrar para ela?
    - iso 14001:2026 prazo de transição
    - Nosso certificado ambiental diz 2015 e ouvi que há uma versão nova. Quanto tempo temos?
  answer: Segundo se noticia, uma nova edição da ISO 14001 foi publicada em 15 de abril de 2026, com transição de cerca de três anos. O Clauseway não conferiu isso em um texto oficial, e suas respostas descrevem a edição de 2015.
  steps:
    - Pergunte ao seu organismo de certificação qual é o prazo de transição dele.
vs-9001:
  questions:
    - Qual é a diferença entre a ISO 14001 e a ISO 9001?
    - "14001 x 9001"
    - Já temos o certificado de qualidade. O que o ambiental envolve a mais?
  answer: A ISO 9001 gerencia a qualidade para os clientes; a ISO 14001 gerencia os efeitos sobre o meio ambiente. Elas têm em comum o controle de documentos, as auditorias e as análises críticas, mas a ISO 14001 acrescenta aspectos ambientais, obrigações de conformidade e sua avaliação, perspectiva de ciclo de vida e preparação para emergências.
  steps:
    - Amplie seu sistema atual em vez de criar um segundo.
auditor-wants:
  questions:
    - O que o auditor da ISO 14001 procura?
    - checklist de preparação para auditoria 14001
    - O auditor ambiental vem no mês que vem. O que devo deixar pronto?
  answer: Os auditores da ISO 14001 costumam examinar sua avaliação de aspectos, as obrigações legais e a avaliação do seu atendimento, objetivos, licenças, registros de resíduos, simulados de emergência, auditorias internas e a análise crítica pela direção. Também percorrem o local, olhando áreas de resíduos, depósitos de produtos químicos e drenos.
  steps:
    - Percorra você mesmo o local e verifique se licenças e documentos de resíduos estão em dia.
carbon-footprint:
  questions:
    - A própria ISO 14001 exige pegada de carbono ou meta de net zero?
    - net zero obrigatório para 14001
    - Temos que ser neutros em carbono para tirar o certificado ambiental?
  answer: A ISO 14001 não exige pegada de carbono, compromisso de net zero nem compensação. Se as emissões de gases de efeito estufa forem um aspecto significativo ou objeto de uma obrigação de conformidade, você deve gerenciá-las e monitorá-las.
  steps:
    - Avalie energia e viagens entre seus aspectos.
policy:
  questions:
    - O que a política ambiental da ISO 14001 deve conter?
    - compromissos da política ambiental
    - Estou escrevendo nossa declaração sobre meio ambiente. O que tem que constar?
  answer: A política da ISO 14001 deve assumir o compromisso de proteger o meio ambiente, inclusive prevenindo a poluição, cumprir as obrigações de conformidade e melhorar continuamente o sistema. A alta direção a define por escrito, adequada aos seus impactos e servindo de base para seus objetivos.
  steps:
    - Acrescente compromissos específicos para seus principais impactos.
objectives:
  questions:
    - Como definimos objetivos ambientais para a ISO 14001?
    - objetivos e metas ambientais exemplos
    - Que tipo de metas verdes o auditor espera que tenhamos?
  answer: Os objetivos da ISO 14001 devem ser escritos, coerentes com a política, levar em conta os aspectos significativos e as obrigações e ser mensuráveis quando viável, como reduzir em 10% os resíduos por unidade. Cada um precisa de ações, recursos, responsável, data e indicadores.
  steps:
    - Meça uma linha de base antes de fixar a meta.
aspect-impact:
  questions:
    - Qual é a diferença entre aspecto e impacto ambiental na ISO 14001?
    - aspecto x impacto exemplos
    - Nossa planilha ambiental tem uma coluna para causas e outra para efeitos, e eu as confundo. Qual é qual?
  answer: Na ISO 14001, o aspecto é a parte de uma atividade, produto ou serviço que interage com o meio ambiente, como a queima de combustível. O impacto é a mudança resultante, boa ou ruim, como a poluição do ar.
  steps:
    - Escreva cada linha como atividade, aspecto, impacto.
identify-aspects:
  questions:
    - Como identificamos os aspectos ambientais para a ISO 14001?
    - montar levantamento de aspectos e impactos LAIA
    - Como listo todas as formas como nosso negócio afeta o meio ambiente?
  answer: Para a ISO 14001, percorra cada atividade, produto e serviço e anote emissões, efluentes, resíduos, contaminação do solo e uso de recursos, sob a perspectiva de ciclo de vida. Inclua mudanças, condições anormais e emergências previsíveis, e documente os aspectos e seus impactos.
  steps:
    - Percorra o local e analise as contas de consumo e os registros de resíduos.
significance:
  questions:
    - Como decidimos quais aspectos são significativos na ISO 14001?
    - critérios de pontuação de aspecto ambiental significativo
    - Listamos cinquenta formas como afetamos o meio ambiente. Como escolhemos as que importam?
  answer: A ISO 14001 exige que você defina, documente e aplique seus próprios critérios de significância e não prescreve método de pontuação. Critérios comuns são severidade, abrangência, probabilidade, requisitos legais e preocupação das partes interessadas.
  steps:
    - Defina o limite antes de pontuar.
life-cycle:
  questions:
    - O que significa perspectiva de ciclo de vida na ISO 14001?
    - "14001 perspectiva de ciclo de vida exemplos"
    - O auditor perguntou o que acontece com nosso produto antes e depois de estar conosco. O que devemos considerar?
  answer: Perspectiva de ciclo de vida, na ISO 14001, significa considerar as etapas que você pode controlar ou influenciar, das matérias-primas e do projeto ao transporte, ao uso e ao descarte. Aplique-a ao identificar aspectos, projetar, comprar e dar informações aos clientes.
  steps:
    - Inclua as etapas anteriores e posteriores na sua avaliação de aspectos.
obligations:
  questions:
    - O que são obrigações de conformidade na ISO 14001?
    - "14001 requisitos legais e outros requisitos significado"
    - Que regras devemos acompanhar para o certificado ambiental?
  answer: As obrigações de conformidade (requisitos legais e outros requisitos), na ISO 14001, são as leis e licenças ligadas aos seus aspectos ambientais, mais os compromissos que você adota, como contratos e códigos setoriais. Você deve identificá-las, ter acesso a elas e determinar como se aplicam.
  steps:
    - Parta dos seus aspectos e das suas licenças.
evaluate-compliance:
  questions:
    - Como e com que frequência avaliamos o atendimento aos requisitos legais na ISO 14001?
    - "14001 avaliação do atendimento aos requisitos legais 9.1.2"
    - Temos uma lista de leis ambientais, mas o auditor diz que não basta. O que mais é preciso?
  answer: A ISO 14001 exige que você verifique, na frequência que definir, se cada obrigação de conformidade é de fato cumprida, aja sobre as falhas e guarde os resultados. Uma lista de leis não basta; você precisa de evidências, como resultados de monitoramento e registros de resíduos.
  steps:
    - Registre evidência e situação para cada obrigação.
documents:
  questions:
    - Quais documentos a ISO 14001 exige?
    - "14001 lista de documentos obrigatórios"
    - O que temos que pôr por escrito para o certificado ambiental?
  answer: A ISO 14001:2015 exige que sejam documentados o escopo, a política, os riscos e oportunidades, os aspectos e critérios de significância, as obrigações de conformidade, os objetivos e os processos operacionais e de emergência. Os registros devem abranger competência, comunicações, monitoramento, avaliação do atendimento aos requisitos, auditorias, análises críticas pela direção e ações corretivas.
  steps:
    - Confira seus arquivos atuais com esta lista.
limits:
  questions:
    - A ISO 14001 fixa limites de emissão ou metas de redução?
  answer: A ISO 14001 não fixa limites de emissão nem percentuais de redução. Os limites vêm da lei e das licenças, e você escolhe seus próprios objetivos e o ritmo de melhoria.
  steps:
    - Defina metas para seus aspectos significativos.
office:
  questions:
    - Uma pequena empresa de escritório pode obter a ISO 14001?
  answer: A ISO 14001 serve para qualquer organização. Os aspectos de um escritório costumam ser energia, viagens, compras, equipamentos de TI e resíduos, incluindo os que ele só pode influenciar, como o aquecimento a cargo do locador.
  steps:
    - Peça ao locador informações sobre energia e resíduos.
permit-missing:
  questions:
    - Podemos ser certificados na ISO 14001 com uma licença ambiental faltando ou em renovação?
  answer: Operar sem uma licença ambiental exigida normalmente impede a certificação ISO 14001, embora alguns organismos aceitem um plano acordado com o órgão regulador. Uma renovação pendente costuma ser aceitável se a lei local mantiver a licença anterior em vigor nesse intervalo e você puder comprovar isso.
  steps:
    - Obtenha a confirmação escrita do órgão regulador e avise o organismo de certificação antes da auditoria.
public-report:
  questions:
    - A própria ISO 14001 exige um relatório ambiental público?
  answer: A ISO 14001, em si, não exige relatório público. Você se comunica externamente conforme exigem seu próprio processo e suas obrigações de conformidade, e o que disser deve ser confiável.
  steps:
    - Verifique se licenças e contratos impõem deveres de relato.
vs-emas:
  questions:
    - Qual é a diferença entre o EMAS e a ISO 14001?
  answer: O EMAS é o esquema voluntário da UE que inclui os requisitos da ISO 14001 e acrescenta um levantamento ambiental inicial, conformidade legal verificada, envolvimento dos funcionários e uma declaração ambiental pública validada. Os participantes são inscritos em um registro oficial.
  steps:
    - Pergunte se o cliente aceita a ISO 14001 como equivalente.
