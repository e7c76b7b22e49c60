title: Enterprise
description: Doze gestores de IA para toda a organização, com intervenção humana sempre que o risco é elevado.
sections:
  - id: deployment
    title: Instale à sua maneira
    text: A hospedagem e a implementação são serviços do operador, e os prazos são estimativas. A autenticação única atende a uma organização por instalação.
    items:
      - title: Como serviço
        text: O operador mantém o serviço. A sua organização tem chave de criptografia própria, e a própria base de dados separa os seus dados dos demais.
      - title: Nas suas instalações
        text: Execute-o nos seus servidores sem chave de API, ou com um modelo de linguagem próprio, para que nenhum texto saia da sua rede.
      - title: Implementação personalizada
        text: Os seus referenciais, autenticação única e regras de revisão, configurados em 5 a 12 semanas. A meta é poupar 40 a 60% do tempo gasto em consultas e primeiras análises; um piloto mostra a economia no seu caso.
  - id: managers
    title: Doze gestores de IA
    text: Cada um tem a sua área, instruções e fontes preferidas.
  - id: prices
    title: Preços por volume
    text: Uma instância é uma incorporação ou um departamento configurado. Todos os preços incluem perguntas ilimitadas e os doze gestores. O suporte 24/7 é um serviço a combinar com o operador, e não faz parte do software.
  - id: trust
    title: Dual Trust
    text: A tecnologia mascara os dados pessoais e verifica cada resposta; as pessoas decidem as de risco. Ambas deixam um registro que um auditor pode verificar.
