what-is:
  questions:
    - O que é o Regulamento de Ciber-Resiliência?
    - CRA Cyber Resilience Act explicado
    - Um cliente vive citando uma nova lei de segurança da UE para software e aparelhos. Do que se trata?
  answer: O Regulamento de Ciber-Resiliência (Cyber Resilience Act), Regulamento (UE) 2024/2847, fixa regras obrigatórias de segurança para hardware e software conectáveis fornecidos comercialmente na UE. Os fabricantes devem projetar com segurança, corrigir vulnerabilidades durante um período de suporte, notificar as falhas exploradas e apor a marcação CE.
  steps:
    - Liste os produtos que você fornece na UE e seu papel em cada um.
dates:
  questions:
    - Quando o Regulamento de Ciber-Resiliência se aplica?
    - CRA prazos cronograma
    - Quanto tempo temos até nossos dispositivos terem que atender às novas regras de segurança da UE?
  answer: O Regulamento de Ciber-Resiliência se aplica integralmente a partir de 11 de dezembro de 2027. Seu dever de notificar vulnerabilidades ativamente exploradas e incidentes graves se aplica desde 11 de setembro de 2026, e ele entrou em vigor em 10 de dezembro de 2024.
  steps:
    - Implante agora a notificação e planeje o trabalho de conformidade de trás para frente a partir de dezembro de 2027.
manufacturer-duties:
  questions:
    - O que os fabricantes devem fazer segundo o Regulamento de Ciber-Resiliência?
    - CRA obrigações do fabricante
    - Fabricamos um termostato conectado para a Europa. O que a nova lei de segurança espera de nós?
  answer: A partir de 11 de dezembro de 2027, o Regulamento de Ciber-Resiliência exige que o fabricante avalie os riscos de cada produto, construa-o conforme o Anexo I, verifique os componentes, prepare a documentação técnica, avalie a conformidade e aponha a marcação CE. Depois ele deve tratar as vulnerabilidades durante o período de suporte; a notificação das exploradas e dos incidentes graves já se aplica.
  steps:
    - Faça uma análise de lacunas de um produto em relação ao Anexo I.
versus-nis2:
  questions:
    - Qual é a diferença entre o Regulamento de Ciber-Resiliência e a NIS2?
    - CRA x NIS2
    - Já seguimos a diretiva de segurança de redes da UE. Em que a lei de produtos é diferente?
  answer: O Regulamento de Ciber-Resiliência regula a segurança de produtos de hardware e software, enquanto a NIS2 regula como as organizações dos setores listados protegem seus próprios sistemas e serviços. Uma mesma empresa pode estar sujeita aos dois, e cumprir um não satisfaz o outro.
  steps:
    - Verifique o enquadramento separadamente para seus produtos e para sua organização.
products-covered:
  questions:
    - Quais produtos o Regulamento de Ciber-Resiliência abrange?
    - produtos com elementos digitais significado
    - Como sei se o que vendemos cai na lei de segurança de produtos da UE?
  answer: O Regulamento de Ciber-Resiliência abrange hardware e software fornecidos comercialmente na UE dos quais se possa esperar que se conectem, direta ou indiretamente, a um dispositivo ou rede. Isso inclui apps, firmware, componentes vendidos separadamente e o processamento remoto do fabricante de que um produto depende.
  steps:
    - Registre uma decisão de enquadramento para cada produto.
saas:
  questions:
    - O Regulamento de Ciber-Resiliência se aplica a SaaS?
    - CRA serviços em nuvem estão no escopo?
    - Os clientes só usam nosso serviço no navegador. A lei de segurança de produtos da UE nos atinge?
  answer: "Um serviço em nuvem só cai no Regulamento de Ciber-Resiliência como processamento remoto de dados de um produto: criado pelo fabricante ou para ele e necessário a uma função do produto. O SaaS só de navegador em geral é considerado fora dele, embora a NIS2 possa se aplicar e os apps ou agentes instalados sejam produtos."
  steps:
    - Liste tudo o que os clientes instalam e os back-ends de que isso precisa.
non-eu:
  questions:
    - O Regulamento de Ciber-Resiliência se aplica a fabricantes de fora da UE que vendem na UE?
    - CRA vale para fornecedores dos EUA ou do Reino Unido que vendem à Europa?
    - Estamos no Texas e enviamos sensores inteligentes para a Alemanha. A lei de segurança de produtos da UE nos atinge?
  answer: O Regulamento de Ciber-Resiliência se aplica aos produtos fornecidos comercialmente no mercado da UE, onde quer que o fabricante esteja sediado. O fabricante de fora da UE tem os mesmos deveres de projeto, suporte e notificação que o da UE.
  steps:
    - Identifique seus importadores na UE e o CSIRT que você notificaria.
small-firms:
  questions:
    - Pequenas empresas são isentas do Regulamento de Ciber-Resiliência?
    - CRA tem isenção para startups?
    - Somos três e vendemos um programa de desktop na Europa. Somos pequenos demais para a lei de segurança de produtos?
  answer: "O Regulamento de Ciber-Resiliência não tem limite de porte. As micro e pequenas empresas têm apenas alívios: um formulário simplificado de documentação técnica, taxas de avaliação reduzidas e nenhuma multa por perder o prazo de 24 horas do alerta inicial."
  steps:
    - Verifique se seu produto pode ser autoavaliado.
existing-products:
  questions:
    - Como o Regulamento de Ciber-Resiliência trata os produtos que já estão no mercado?
    - CRA produtos legados regra de transição
    - O que acontece com os dispositivos que vendemos antes do fim de 2027?
  answer: Os produtos colocados no mercado antes de 11 de dezembro de 2027 só precisam cumprir o Regulamento de Ciber-Resiliência se forem substancialmente modificados a partir dessa data, embora o dever de notificação os alcance de qualquer modo. As orientações da Comissão contam cada unidade de hardware separadamente; por isso, as unidades posteriores de um modelo antigo devem cumpri-lo.
  steps:
    - Decida quais modelos você ainda estará enviando depois dessa data.
open-source:
  questions:
    - O Regulamento de Ciber-Resiliência se aplica a software de código aberto?
    - CRA isenção para open source
    - Publico uma biblioteca gratuita nas horas vagas. Como fico na lei de segurança de produtos da UE?
  answer: O software de código aberto fornecido fora de qualquer atividade comercial não gera deveres de fabricante pelo Regulamento de Ciber-Resiliência. Quem o fornece comercialmente em nome próprio é fabricante, e as organizações que sustentam projetos destinados a uso comercial têm deveres mais leves, como administradoras (stewards).
  steps:
    - Registre se e como você ganha dinheiro com cada projeto.
components:
  questions:
    - Os fabricantes respondem pelos componentes de código aberto segundo o Regulamento de Ciber-Resiliência?
    - CRA fornecedor responde por bibliotecas de terceiros?
    - O bug está em uma biblioteca gratuita dentro do produto que vendemos. As novas regras da UE vão nos obrigar a cuidar dele?
  answer: O Regulamento de Ciber-Resiliência faz o fabricante responder pelo produto inteiro. A partir de 11 de dezembro de 2027, ele deve exercer a devida diligência sobre os componentes de terceiros, inclusive de código aberto, e tratar suas vulnerabilidades durante todo o período de suporte.
  steps:
    - Faça varredura contínua das dependências e substitua as que não têm manutenção.
reporting-deadlines:
  questions:
    - Quais são os prazos de notificação do Regulamento de Ciber-Resiliência?
    - CRA 24 horas 72 horas 14 dias
    - Atacantes estão usando uma brecha no nosso produto. Em quanto tempo temos que avisar as autoridades da UE?
  answer: O Regulamento de Ciber-Resiliência exige um alerta inicial em até 24 horas do conhecimento e uma notificação em até 72, ambos sem demora indevida. O relatório final é devido 14 dias após haver correção ou mitigação disponível para uma vulnerabilidade explorada, ou um mês após a notificação, no caso de incidente grave.
  steps:
    - Registre quando tomou conhecimento e envie primeiro o alerta inicial.
report-to-whom:
  questions:
    - Quem recebe as notificações do Regulamento de Ciber-Resiliência?
    - CRA plataforma única de notificação qual CSIRT
    - Nosso produto é vendido em doze países da UE e está sob ataque. Onde notificamos?
  answer: As notificações do Regulamento de Ciber-Resiliência vão uma só vez, pela plataforma única de notificação da ENISA, para a ENISA e o CSIRT coordenador do Estado-Membro onde você toma principalmente as decisões de segurança dos produtos. Esse CSIRT as repassa aos outros países envolvidos.
  steps:
    - Identifique seu CSIRT e verifique como acessar a plataforma.
every-vulnerability:
  questions:
    - Toda vulnerabilidade deve ser notificada à ENISA segundo o Regulamento de Ciber-Resiliência?
    - CRA notificar todas as CVEs?
    - Um pesquisador bem-intencionado achou um bug que nenhum atacante usou. Temos que avisar as autoridades?
  answer: O Regulamento de Ciber-Resiliência só torna obrigatória a notificação de vulnerabilidades ativamente exploradas e de incidentes graves que afetem a segurança de um produto. As falhas encontradas em testes ou por pesquisadores de boa-fé, sem uso malicioso, podem ser notificadas voluntariamente.
  steps:
    - Registre na triagem se há evidência de exploração.
support-period:
  questions:
    - Qual é a duração do período de suporte no Regulamento de Ciber-Resiliência?
    - CRA mínimo de anos de atualizações de segurança
    - Por quanto tempo teremos que continuar corrigindo um aparelho que vendemos na Europa?
  answer: O período de suporte do Regulamento de Ciber-Resiliência é de pelo menos cinco anos, salvo se o uso esperado do produto for menor. Ele deve refletir o uso esperado; por isso, um produto de longa duração exige mais de cinco anos.
  steps:
    - Defina um período para cada produto e registre seus motivos.
sbom-required:
  questions:
    - O Regulamento de Ciber-Resiliência exige SBOM?
    - SBOM é obrigatória no CRA?
    - A lei da UE vai nos obrigar a manter uma lista das bibliotecas dentro do software que vendemos?
  answer: A partir de 11 de dezembro de 2027, o Regulamento de Ciber-Resiliência exige que os fabricantes elaborem, para cada produto, uma lista de materiais de software legível por máquina, cobrindo ao menos as dependências de primeiro nível.
  steps:
    - Gere uma SBOM em cada build de lançamento.
essential-requirements:
  questions:
    - Quais são os requisitos essenciais do Regulamento de Ciber-Resiliência?
    - CRA resumo do Anexo I
    - De que recursos de segurança nosso dispositivo vai precisar para ser vendido na Europa?
  answer: Conforme seus riscos exigirem, um produto sujeito ao Regulamento de Ciber-Resiliência precisa de ausência de vulnerabilidades exploráveis conhecidas, configurações padrão seguras, atualizações, controle de acesso, confidencialidade e integridade dos dados, minimização de dados, resiliência, superfície de ataque pequena, logs e apagamento seguro. A Parte II do Anexo I acrescenta o tratamento de vulnerabilidades.
  steps:
    - Marque cada requisito como atendido ou justificadamente não aplicável.
classes:
  questions:
    - Quais são as classes de produto do Regulamento de Ciber-Resiliência?
    - CRA categorias padrão importante crítico
    - Como descobrimos em qual grupo de risco nosso produto está?
  answer: "O Regulamento de Ciber-Resiliência classifica os produtos pela função principal: importantes de classe I (como roteadores, VPNs, gerenciadores de senhas e sistemas operacionais), importantes de classe II (como firewalls e hipervisores) e críticos (como cartões inteligentes e gateways de medidores inteligentes). Tudo o que não está listado fica na categoria padrão."
  steps:
    - Compare a função principal do seu produto com os Anexos III e IV.
self-assessment:
  questions:
    - Podemos fazer autoavaliação pelo Regulamento de Ciber-Resiliência?
    - CRA precisa de organismo notificado ou autocertificação
    - Temos que pagar um laboratório externo para aprovar a segurança do produto, ou podemos nós mesmos atestá-la?
  answer: Os produtos da categoria padrão podem ser autoavaliados pelo Regulamento de Ciber-Resiliência. A classe I só pode se normas harmonizadas, especificações comuns ou um esquema de certificação adequado forem aplicados integralmente; os de classe II e os críticos precisam de um terceiro. Os produtos de código aberto de classe I ou II podem ser autoavaliados com documentação pública.
  steps:
    - Classifique o produto e, se preciso, agende cedo um organismo notificado.
ce-software:
  questions:
    - Software comercial precisa de marcação CE pelo Regulamento de Ciber-Resiliência?
    - marcação CE para software no CRA?
    - Vamos lançar um programa pago de desktop na Europa em 2028. Ele precisa do símbolo CE?
  answer: O software abrangido pelo Regulamento de Ciber-Resiliência precisa da marcação CE quando colocado no mercado a partir de 11 de dezembro de 2027. A marcação vai na declaração de conformidade ou em uma parte de fácil acesso do site do produto.
  steps:
    - Conclua a avaliação da conformidade e a declaração antes de usar a marcação.
fines:
  questions:
    - Quais são as multas do Regulamento de Ciber-Resiliência?
    - CRA penalidade máxima
    - Quanto pode nos custar ignorar as regras de segurança de produtos da UE?
  answer: As multas do Regulamento de Ciber-Resiliência chegam a 15 milhões de euros ou 2,5% do faturamento mundial, o que for maior, por descumprir os requisitos essenciais ou os deveres centrais de fabricante e de notificação. A maioria das outras infrações custa até 10 milhões de euros ou 2%, e as respostas enganosas às autoridades, 5 milhões de euros ou 1%.
  steps:
    - Cuide primeiro da notificação e do Anexo I, que ficam na faixa mais alta.
white-label:
  questions:
    - Vender um produto white-label com a nossa marca nos torna o fabricante segundo a Lei de Ciber-Resiliência?
  answer: Quem comercializa um produto com nome ou marca próprios é o seu fabricante segundo a Lei de Ciber-Resiliência, com todos os deveres de projeto, suporte e notificação, mesmo que outra empresa o tenha produzido.
  steps:
    - Preveja em contrato a SBOM, evidências de testes, correções e alertas rápidos de vulnerabilidades.
existing-ce-mark:
  questions:
    - Um produto com marcação CE abrangido pela Lei de Ciber-Resiliência ainda precisa da avaliação da conformidade dessa lei?
  answer: A marcação CE obtida por outras leis não demonstra conformidade com a Lei de Ciber-Resiliência. Os produtos abrangidos colocados no mercado a partir de 11 de dezembro de 2027 também precisam da avaliação da conformidade dela, muitas vezes uma autoavaliação; uma só marcação e uma só declaração passam então a cobrir todas as leis.
  steps:
    - Classifique o produto e amplie sua documentação técnica.
known-cves:
  questions:
    - Um produto pode ser lançado com CVEs conhecidas segundo a Lei de Ciber-Resiliência?
  answer: A Lei de Ciber-Resiliência veda vulnerabilidades exploráveis conhecidas, isto é, as que um atacante poderia usar efetivamente em condições reais de operação. Uma CVE listada que não pode ser explorada no seu produto não precisa impedir o lançamento, mas documente o motivo.
  steps:
    - Registre uma decisão sobre a explorabilidade de cada achado.
sbom-format:
  questions:
    - Que formato de SBOM a Lei de Ciber-Resiliência exige?
  answer: A Lei de Ciber-Resiliência não indica um formato de SBOM; pede um de uso corrente e legível por máquina. CycloneDX e SPDX são as escolhas usuais.
  steps:
    - Escolha o formato compatível com suas ferramentas de build e fique atento a uma especificação da Comissão.
smart-home-class:
  questions:
    - Que classe da Lei de Ciber-Resiliência abrange os produtos de segurança para casas inteligentes?
  answer: Produtos para casas inteligentes com funções de segurança, incluindo fechaduras inteligentes, câmeras de segurança, babás eletrônicas e alarmes, são produtos importantes de classe I segundo a Lei de Ciber-Resiliência. A autoavaliação em geral exige a aplicação integral de normas harmonizadas, de especificações comuns ou de um esquema de certificação adequado; caso contrário, é necessário um organismo notificado.
  steps:
    - Verifique que normas harmonizadas estão disponíveis para o seu produto.
