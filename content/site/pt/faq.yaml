title: Perguntas frequentes
description: Como funciona, quanto custa e até que ponto pode confiar.
sections:
  - id: technical
    title: Questões técnicas
    items:
      - title: Que arquivos posso enviar para análise?
        text: Arquivos PDF, DOCX e TXT de até {{fileMegabytes}} MB, com até {{freePages}} páginas no Gratuito e {{proPages}} no Pro. As páginas digitalizadas são lidas por OCR.
      - title: Que idiomas posso usar?
        text: Inglês, espanhol, francês, português, alemão, chinês e árabe, por texto ou por voz. O que só existe em inglês é assinalado.
      - title: Como converso por voz?
        text: Abra as configurações da conversa, ative o Modo avançado e depois a entrada ou a saída de voz. O ditado exige um navegador compatível.
      - title: Podemos executá-lo no nosso próprio servidor?
        text: Sim. Funciona numa só máquina, sem chave de API, e pode usar PostgreSQL e um modelo de linguagem próprio.
      - title: Esqueci a minha senha. O que faço?
        text: Na página de entrada, escolha "Esqueceu a senha?" e receberá um link por e-mail. Se este servidor não envia e-mails, peça um link ao seu administrador. A redefinição encerra todas as suas sessões e mantém a autenticação de dois fatores.
      - title: Por que não consigo entrar?
        text: Com a autenticação de dois fatores, digite os seis dígitos do seu aplicativo autenticador ou um dos seus dez códigos de recuperação; cada código vale uma vez. Se perdeu ambos, quem opera o servidor pode remover o autenticador. Após dez tentativas falhadas, espere um quarto de hora.
      - title: Como exporto ou excluo a minha conta?
        text: Entre, abra as Configurações e escolha "Exportar ou apagar" em "Os seus dados". Apagar é definitivo. Se for o único administrador de uma organização, passe antes essa função a outra pessoa ou apague a organização.
  - id: legal
    title: Questões jurídicas
    items:
      - title: Isto é aconselhamento jurídico?
        text: Não. Explica o que dizem as normas e leis e indica a cláusula. Peça a uma pessoa qualificada que confira tudo o que for pôr em prática.
      - title: Por quanto tempo são conservadas as minhas conversas e documentos?
        text: As conversas são conservadas por {{freeHours}} horas após a última mensagem no Gratuito, por {{proDays}} dias no Pro e, no Enterprise, pelo prazo que a organização definir. Um documento analisado nunca é armazenado; o relatório fica com a conversa. Os documentos da biblioteca de uma organização e os registros anexados às suas avaliações ficam guardados com criptografia até serem excluídos.
      - title: Os meus dados pessoais são enviados a um provedor de IA?
        text: Só se o operador tiver configurado um e, nesse caso, os identificadores detectados são substituídos antes. Alguns podem escapar. "Seguro ✓", sob cada resposta, mostra exatamente o que foi enviado.
  - id: ai-accuracy
    title: Exatidão da IA
    items:
      - title: Qual é a exatidão das respostas?
        text: As respostas são escritas previamente por um modelo e indicam as suas cláusulas, para que possa conferi-las, ou avisam que são prática comum. Quando um modelo de linguagem redige, qualquer cláusula ou número ausente das fontes é removido. Ainda podem ocorrer erros.
      - title: Que normas são abrangidas?
        text: Abrange {{standards}}.
      - title: O que acontece quando uma resposta é de risco?
        text: No Enterprise, uma resposta de alto risco só aparece depois de aprovada por um revisor humano. O Gratuito e o Pro não têm revisor, por isso a resposta é entregue com um aviso.
      - title: Uma pontuação alta na análise significa que estamos em conformidade?
        text: Não. A pontuação descreve o que um documento diz, com uma citação para cada conclusão. Não demonstra que um controle funciona e não é uma certificação.
  - id: pricing
    title: Preços
    items:
      - title: Quanto custa?
        text: O Gratuito não custa nada. O Pro custa {{proMonth}} por mês, com pagamento anual de {{proYear}}. O Enterprise começa em {{enterprisePrice}} por mês.
      - title: O que inclui o plano Gratuito?
        text: "{{freeQuestions}} perguntas e {{freeReviews}} análises de documentos por mês, com respostas de até cinco frases. Não é preciso criar conta."
      - title: O que inclui o Pro?
        text: "{{proQuestions}} perguntas e {{proReviews}} análises por mês para uma pessoa, com respostas completas, fontes, perguntas de seguimento e pesquisa na web, por {{proYear}} ao ano. A pesquisa na web só funciona se o operador a tiver configurado."
      - title: E se as minhas perguntas ou análises acabarem?
        text: Os limites são renovados todos os meses e não acumulam. No Pro, pode acrescentar {{extraQuestions}} perguntas por {{extraQuestionsPrice}} ou {{extraReviews}} análises por {{extraReviewsPrice}}, válidas até serem usadas.
      - title: Como cancelo ou altero a minha assinatura?
        text: Entre e abra Pagamentos, onde pode cancelar, alterar o cartão e obter faturas.
  - id: enterprise
    title: Enterprise
    items:
      - title: O que inclui o Enterprise?
        text: Perguntas ilimitadas, 12 gestores de IA, revisão humana das respostas de risco, autenticação única e registro de auditoria assinado, a partir de {{enterprisePrice}} por mês.
      - title: Como funcionam os preços por volume?
        text: O preço depende das instâncias, cada uma delas uma incorporação ou um departamento configurado. Vai de {{enterprisePrice}} por mês, para uma, a {{enterpriseTopPrice}}, para doze ou mais.
      - title: Quanto tempo leva a implementação?
        text: O software fica operacional em minutos. Uma implementação personalizada leva de 5 a 12 semanas, e um piloto, de 30 a 60 dias. Ambos são serviços do operador, e os prazos são estimativas.
