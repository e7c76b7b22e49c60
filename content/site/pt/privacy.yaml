title: Política de Privacidade
description: O que este serviço armazena, o que envia para fora e por quanto tempo.
notice: Este é um modelo fornecido com o software. O operador deve submetê-lo a revisão e substituí-lo antes de se basear nele.
updated: "2025-10-23"
sections:
  - title: Quem é responsável
    text: Quem opera este serviço é o responsável pelo tratamento. No caso de uma organização Enterprise, ela é a responsável pelo tratamento e quem opera o serviço é o seu subcontratante.
  - title: Que dados obtemos
    text: As suas perguntas, respostas e relatórios de análise; o nome e o e-mail, se tiver conta; contagens de utilização; e um hash com chave do seu endereço de rede, para aplicar os limites. Uma organização também pode inserir nomes e outros dados nos seus registros, questionários e listas de quem leu uma política.
  - title: Para que os usamos
    text: Para prestar o serviço nos termos do nosso contrato e no nosso interesse legítimo de o manter seguro e melhorar. Não vendemos os seus dados nem treinamos modelos com eles.
  - title: Provedores externos
    text: Se o operador tiver configurado um modelo de linguagem, pesquisa na web ou um serviço de voz, o texto só é enviado após a substituição dos identificadores detectados. Alguns podem escapar. Cada resposta mostra o que saiu do servidor.
  - title: Voz
    text: O ditado é feito no seu dispositivo quando o navegador consegue e, caso contrário, no serviço de transcrição do operador. O fabricante do navegador só recebe o áudio com o seu consentimento. O áudio não pode ser mascarado. Uma voz que não está no seu dispositivo recebe texto mascarado.
  - title: Documentos
    text: Um documento enviado para análise é lido em memória e nunca é armazenado. O relatório, com os trechos citados, fica com a conversa. Os documentos da biblioteca de uma organização e os registros anexados às suas avaliações ficam guardados com criptografia até serem excluídos.
  - title: Prazo de conservação
    text: As conversas são conservadas por {{freeHours}} horas após a última mensagem no Gratuito, por {{proDays}} dias no Pro e, no Enterprise, pelo prazo que a organização definir. Os registros de revisão humana permanecem depois da conversa. Este servidor não guarda faturas nem dados de cartão; o operador conserva seus registros de cobrança em outro local, por 7 anos. Os dados eliminados permanecem em cópias de segurança cifradas até que estas sejam substituídas, por padrão após sete dias.
  - title: Segurança
    text: O seu texto é cifrado com AES-256-GCM, com uma chave da sua conta ou organização. Cada alteração fica num registro de auditoria que revela adulterações e não contém texto.
  - title: Revisão humana
    text: Numa organização Enterprise, um revisor pode ler uma pergunta retida e a resposta, com os identificadores detectados mascarados. Um especialista externo só a vê se for encaminhada e a organização o permitir.
  - title: Cookies e estatísticas
    text: Os cookies mantêm a sessão e associam as conversas ao seu navegador. Alguns eventos de utilização são armazenados neste servidor, sem o texto das mensagens. Não há scripts nem rastreadores de terceiros.
  - title: Os seus direitos
    text: Pode pedir acesso, retificação, apagamento, limitação ou uma cópia dos seus dados, opor-se ao seu uso e reclamar junto da sua autoridade de proteção de dados.
  - title: Menores e transferências
    text: O serviço não se destina a menores de 18 anos. Os dados ficam onde o operador mantém este servidor, salvo o que é enviado aos provedores acima e aos de pagamentos, e-mail e autenticação, e o que você ou sua organização obtêm pela API ou por um assistente de IA.
  - title: Alterações e dúvidas
    text: As alterações aparecem nesta página com nova data. Envie perguntas e pedidos ao operador deste serviço.
