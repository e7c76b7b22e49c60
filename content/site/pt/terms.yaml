title: Termos de Serviço
description: As condições em que este serviço é oferecido.
notice: Este é um modelo fornecido com o software. O operador deve submetê-lo a revisão e substituí-lo antes de se basear nele.
updated: "2025-10-21"
sections:
  - title: Introdução
    text: Estes termos são um acordo entre você e o operador deste serviço. Usar o serviço implica aceitá-los. É preciso ter pelo menos 18 anos.
  - title: Natureza do serviço
    text: O serviço dá orientação automatizada sobre normas e leis a partir de resumos escritos por um modelo. Pode estar errado ou desatualizado. Não é aconselhamento jurídico, auditoria nem certificação.
  - title: Planos e cobrança
    text: O Gratuito inclui {{freeQuestions}} perguntas e {{freeReviews}} análises de documentos por mês. O Pro custa {{proYear}} por ano, cobrados antecipadamente, e inclui {{proQuestions}} perguntas e {{proReviews}} análises por mês. O Enterprise começa em {{enterprisePrice}} por mês. Os limites mensais não acumulam. Os preços só mudam com aviso prévio de 30 dias.
  - title: Responsabilidade
    text: Na medida permitida por lei, a responsabilidade do operador limita-se aos valores que pagou nos últimos 12 meses, ou a US$ 100 se nada pagou. As decisões que tomar com base nos resultados do serviço continuam a ser suas.
  - title: Privacidade dos dados
    text: As conversas são conservadas por {{freeHours}} horas após a última mensagem no Gratuito, por {{proDays}} dias no Pro e, no Enterprise, pelo prazo que a organização definir. Um documento enviado para análise nunca é armazenado; o relatório fica com a conversa. Os documentos da biblioteca de uma organização e os registros anexados às suas avaliações ficam guardados com criptografia até serem excluídos. Os detalhes constam da Política de Privacidade.
  - title: Uso aceitável
    text: Não use o serviço para violar a lei, enviar o que não tem direito de usar, obter dados de outras pessoas ou contornar os limites.
  - title: Propriedade intelectual
    text: O que envia continua a ser seu, e pode usar as respostas e os relatórios que recebe. As normas continuam a pertencer aos seus editores, e o serviço não concede licença sobre elas.
  - title: Cessação
    text: Pode deixar o serviço a qualquer momento. O operador pode suspender uma conta que viole estes termos. Até 30 dias após a cessação, pode pedir a exportação do que os prazos de conservação ainda não tiverem removido.
  - title: Alterações
    text: O operador pode alterar estes termos e anunciará qualquer alteração relevante antes de ela entrar em vigor.
  - title: Lei aplicável
    text: Aplica-se a lei do local de estabelecimento do operador. Antes de recorrer aos tribunais, as partes negociarão de boa-fé durante 30 dias.
  - title: Dúvidas
    text: Envie as perguntas sobre estes termos ao operador deste serviço.
