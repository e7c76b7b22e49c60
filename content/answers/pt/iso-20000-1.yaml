what-is-it:
  questions:
    - O que é a ISO 20000-1?
    - iso 20000 significado
    - Uma licitação pede um sistema certificado de gestão de serviços de TI. O que é isso?
  answer: A ISO/IEC 20000-1:2018 é a norma internacional para um sistema de gestão de serviços, usada sobretudo para serviços de TI. Trata de como os serviços são planejados, desenhados, alterados, entregues e melhorados, incluindo níveis de serviço, fornecedores, incidentes, problemas, disponibilidade e segurança.
  steps:
    - Liste seus serviços e compare seus processos com a cláusula 8.
vs-itil:
  questions:
    - Qual é a diferença entre a ISO 20000-1 e a ITIL?
    - iso 20000 x itil
    - O pessoal do nosso service desk passou nas provas de serviços de TI. Em que o certificado da empresa é diferente?
  answer: A ISO 20000-1 é um conjunto de requisitos auditáveis em que uma organização pode ser certificada. A ITIL é um corpo de orientações em que as pessoas obtêm qualificações; pode ajudar a atender à norma, mas não é exigida.
  steps:
    - Mapeie suas práticas ITIL para as cláusulas da norma.
vs-27001:
  questions:
    - Em que a ISO 20000-1 difere da ISO 27001?
    - iso 20000 x 27001
    - Temos o certificado de segurança. O que o de serviços de TI acrescenta?
  answer: A ISO 20000-1 trata de entregar serviços nos níveis acordados, enquanto a ISO 27001 trata de gerenciar o risco de segurança da informação. Elas têm a mesma estrutura e se sobrepõem em mudanças, incidentes, fornecedores e continuidade, mas nenhuma exige nem substitui a outra.
  steps:
    - Opere-as como um único sistema integrado.
how-to-certify:
  questions:
    - Como obtemos a certificação ISO 20000-1, e quanto tempo leva?
    - certificação iso 20000 etapas cronograma
    - Precisamos do certificado de serviços de TI para uma concorrência. O que isso envolve?
  answer: "A ISO 20000-1 leva tipicamente de seis a doze meses: defina o escopo, escreva o plano de gestão de serviços, opere todos os processos exigidos e depois conclua uma auditoria interna e uma análise crítica pela direção. Em seguida, um organismo de certificação acreditado faz uma auditoria em duas fases."
  steps:
    - Comece com uma análise de lacunas da cláusula 8.
documents:
  questions:
    - Quais documentos a ISO 20000-1 exige?
    - iso 20000 documentos obrigatórios
    - O que temos que pôr no papel para o certificado de serviços de TI?
  answer: A ISO 20000-1 exige o escopo, a política, os objetivos, o plano de gestão de serviços, as políticas de mudanças e de segurança da informação, os planos de continuidade, os processos, os requisitos de serviço, os catálogos, os SLAs e os contratos e acordos com fornecedores. Você também precisa dos procedimentos que ela exige e de registros que provem a conformidade.
  steps:
    - Indexe o que você já tem com base nesta lista.
catalogue:
  questions:
    - O que um catálogo de serviços deve conter na ISO 20000-1?
    - requisitos do catálogo de serviços
    - Precisamos de uma lista dos serviços de TI que oferecemos. O que ela deve dizer?
  answer: O catálogo de serviços da ISO 20000-1 descreve os serviços, seus resultados pretendidos e as dependências entre eles. Clientes e usuários devem ter acesso às partes pertinentes.
  steps:
    - Descreva cada serviço nas palavras do cliente.
sla:
  questions:
    - O que um SLA deve conter na ISO 20000-1?
    - iso 20000 requisitos do acordo de nível de serviço
    - O que precisamos combinar por escrito com os clientes sobre o desempenho dos nossos serviços de TI?
  answer: A ISO 20000-1 exige que cada serviço seja coberto por um ou mais SLAs acordados com o cliente, com metas, limites de carga de trabalho e exceções. Você relata o desempenho e a carga de trabalho em relação a eles em intervalos planejados; não se exigem penalidades.
  steps:
    - Verifique se todos os serviços do escopo estão cobertos.
targets:
  questions:
    - Que disponibilidade e tempos de resolução a ISO 20000-1 exige?
    - iso 20000 99,9% tempo de resposta P1
    - Com que rapidez a norma de serviços de TI manda consertar as coisas, e quanto tempo fora do ar é permitido?
  answer: A ISO 20000-1 não prescreve percentual de disponibilidade nem tempo de resolução. Você combina as metas com os clientes nos SLAs e depois monitora e relata em relação a elas.
  steps:
    - Defina metas que seus dados mostrem que você consegue cumprir.
incident-vs-problem:
  questions:
    - Qual é a diferença entre incidente e problema na ISO 20000-1?
    - gestão de incidentes x problemas
    - A mesma pane vive voltando e nós vivemos fechando chamados. Qual é a diferença entre consertar agora e consertar de vez?
  answer: Na ISO 20000-1, um incidente é uma interrupção ou queda não planejada do serviço, tratada com sua restauração; um problema é a causa de um ou mais incidentes. A gestão de problemas analisa tendências, encontra as causas raiz e age para evitar a recorrência.
  steps:
    - Abra um registro de problema para incidentes repetidos ou graves.
change:
  questions:
    - O que a ISO 20000-1 exige para a gestão de mudanças?
    - iso 20000 processo de mudanças
    - Que etapas temos que seguir antes de alterar um serviço de TI em produção?
  answer: A ISO 20000-1 exige uma política de mudanças que defina o que é controlado, as categorias de mudança e o que conta como grande impacto. As mudanças são registradas, classificadas, avaliadas, aprovadas, testadas e agendadas, com um plano para reverter ou remediar uma falha, e os resultados são revisados.
  steps:
    - Examine uma amostra de mudanças recentes em busca de evidências de aprovação e teste.
cmdb:
  questions:
    - A ISO 20000-1 exige um produto de CMDB?
    - ferramenta de CMDB obrigatória iso 20000
    - Temos que comprar um banco de dados especial dos nossos componentes de TI para nos certificar?
  answer: A ISO 20000-1 exige registros de configuração, mas nenhum produto de CMDB. Para cada item de configuração, inclusive os serviços, registre a identificação única, o tipo, a descrição, os relacionamentos e a situação, e verifique a exatidão em intervalos planejados.
  steps:
    - Comece pelos componentes de que cada serviço depende.
emergency-change:
  questions:
    - Como as mudanças emergenciais são tratadas na ISO 20000-1?
  answer: A ISO 20000-1 exige que sua política de mudanças defina as mudanças emergenciais e como são geridas. O usual é a aprovação rápida por uma pessoa designada, com o registro completado e revisado logo depois.
  steps:
    - Designe aprovadores para fora do expediente.
incident-vs-request:
  questions:
    - Qual é a diferença entre incidente e requisição de serviço na ISO 20000-1?
  answer: Na ISO 20000-1, incidente é algo que parou ou se degradou, enquanto a requisição de serviço pede algo rotineiro, como acesso, informação ou uma mudança pré-aprovada. Ambos devem ser registrados, classificados, priorizados e encerrados.
  steps:
    - Dê a eles tipos de chamado e metas distintos.
who-can:
  questions:
    - Um departamento interno de TI pode ser certificado na ISO 20000-1?
  answer: A ISO 20000-1 serve para provedores de serviços internos e comerciais de qualquer porte. Uma equipe interna trata como clientes as unidades de negócio que atende e acorda com elas os níveis de serviço.
  steps:
    - Identifique seus clientes internos e seus serviços.
