# Model-written. What people say around a request for a document, which tells nothing of the document. Its words are left
# out before a request is matched, unless a template's title has them. Name no subject here.
en:
  - Hello there, hi, hey, good morning, good afternoon, good evening, dear assistant, I hope that you are doing well today.
  - Sorry to bother you, excuse me, apologies for the trouble, just a quick one, one more thing.
  - Would you mind, would you be so kind as to, could you possibly, may I kindly ask, is there any chance that you might be able to help me out?
  - I was wondering whether you could maybe, perhaps, do me a favour by writing, drafting, preparing or putting together something for us.
  - I would really like, love, appreciate it and be very grateful, if it is not too much trouble, when you have a moment, a minute or a second.
  - It would be great, lovely, wonderful, really helpful, as soon as possible, whenever convenient.
  - Thank you so much, many thanks in advance, thanks a lot, much appreciated, cheers, kind regards, best wishes, have a nice day.
de:
  - Hallo, guten Morgen, guten Tag, guten Abend, ich hoffe, es geht Ihnen gut, es geht dir gut.
  - Entschuldigen Sie bitte die Störung, Entschuldigung, nur eine kurze Bitte.
  - Wären Sie so freundlich, wärst du so nett, könnten Sie, könntest du, würden Sie, würdest du mir vielleicht, eventuell, bitte einmal kurz helfen und uns etwas schreiben, entwerfen oder erstellen?
  - Ich wäre Ihnen sehr dankbar, ich würde mich freuen, hätte gern, gerne, wenn es keine Umstände macht, wenn Sie einen Moment Zeit haben, das wäre toll, super.
  - Vielen herzlichen Dank im Voraus, danke schön, mit freundlichen Grüßen, viele liebe Grüße.
fr:
  - Bonjour, bonsoir, salut, j'espère que vous allez bien, que tu vas bien.
  - Désolé de vous déranger, excusez-moi, pardon, juste une petite demande.
  - Auriez-vous l'amabilité, la gentillesse, pourriez-vous, pourrais-tu, serait-il possible, peut-être, éventuellement, de m'aider à rédiger, écrire ou préparer quelque chose, s'il vous plaît, s'il te plaît ?
  - Je vous serais très reconnaissant, j'aimerais, je voudrais, si cela ne vous dérange pas, quand vous aurez un moment, ce serait super.
  - Merci beaucoup, merci infiniment d'avance, par avance, cordialement, bonne journée.
es:
  - Hola, buenos días, buenas tardes, buenas noches, espero que esté bien, que estés bien.
  - Perdone la molestia, disculpe, perdona, siento molestar, solo una cosa rápida.
  - ¿Sería tan amable de, serías tan amable, podría, podrías, le importaría, sería posible, quizá, ayudarme a redactar, redactarme, escribir o preparar algo, por favor?
  - Le agradecería mucho, me gustaría, quisiera, si no es mucha molestia, cuando tenga un momento, cuando puedas, sería genial.
  - Muchas gracias de antemano, muchísimas gracias, un saludo, saludos cordiales.
pt:
  - Olá, oi, bom dia, boa tarde, boa noite, tudo bem, espero que esteja bem.
  - Desculpe incomodar, desculpe o incômodo, com licença, só um pedido rápido.
  - Você poderia, teria a gentileza de, seria possível, será que, talvez, me ajudar a redigir, escrever, elaborar ou preparar algo, por favor, por gentileza?
  - Eu agradeceria muito, ficaria muito grato, gostaria, se não for incômodo, quando tiver um momento, quando puder, seria ótimo.
  - Muito obrigado, muito obrigada, desde já agradeço, atenciosamente, abraços.
zh:
  - 你好，您好，早上好，下午好，晚上好，希望一切顺利。
  - 不好意思，打扰一下，抱歉，打扰了，麻烦你，麻烦您，劳驾。
  - 请问，能不能，可不可以，能否，可以，请你，请您，帮我，帮我们，帮忙，写一份，起草一份，准备一份，一下，好吗？
  - 如果方便的话，有空的时候，有时间的话，我想，那就太好了。
  - 非常感谢，十分感谢，谢谢你，谢谢您，多谢，辛苦了，感激不尽。
ar:
  - مرحبا، أهلا، السلام عليكم، صباح الخير، مساء الخير، أتمنى أن تكون بخير.
  - آسف على الإزعاج، عذرا، المعذرة، لدي طلب صغير.
  - هل يمكنك، هل تستطيع، هل من الممكن، من فضلك، لو سمحت، لو تكرمت، أرجو، رجاء، أن تساعدني، مساعدتي، أن تكتب لي، لنا، في كتابة أو صياغة أو إعداد شيء؟
  - سأكون ممتنا جدا لك، أود، إذا أمكن، إن لم يكن لديك مانع، عندما يتاح لك الوقت.
  - شكرا جزيلا لك مقدما، وشكرا، مع خالص الشكر والتقدير، مع أطيب التحيات.
