what-is-it:
  questions:
    - O que é a PIPL da China?
    - lei de proteção de informações pessoais da China explicada
    - Estamos começando a vender na China e disseram que lá há uma lei própria de privacidade. Do que se trata?
  answer: A Lei de Proteção de Informações Pessoais (PIPL) é a lei geral de privacidade da China, em vigor desde 1º de novembro de 2021. Ela se apoia muito no consentimento, exige consentimento separado para dados sensíveis, compartilhamento e exportação e restringe as transferências para fora da China.
  steps:
    - Mapeie o que você coleta na China e para onde vai.
foreign-companies:
  questions:
    - A PIPL pode se aplicar a empresas fora da China?
    - PIPL é extraterritorial?
    - Não temos escritório na China, mas vendemos online a pessoas de lá. A lei de privacidade deles pode nos atingir?
  answer: A PIPL se aplica ao tratamento no exterior que serve para oferecer produtos ou serviços a pessoas na China, ou para analisar seu comportamento, além de todo tratamento dentro da China. O que importa é onde as pessoas estão, não sua nacionalidade.
  steps:
    - Verifique se você visa ou rastreia pessoas na China continental.
vs-gdpr:
  questions:
    - Em que a PIPL difere do GDPR?
    - PIPL x GDPR
    - Já seguimos as regras de privacidade da Europa. O que a China pede a mais?
  answer: Ao contrário do GDPR, a PIPL não tem a base do legítimo interesse e exige consentimento separado para dados sensíveis, compartilhamento e exportação. Tem mecanismos próprios de exportação, obriga alguns controladores a armazenar os dados na China, exige aviso imediato de violações e pode multar gestores pessoalmente.
  steps:
    - Revise suas bases legais, telas de consentimento e transferências para a China.
