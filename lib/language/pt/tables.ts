import type { TableWords } from "@/lib/language/pack";

export const tables: TableWords = {
  quantities: `quantidade qtd qtde unidade peca peso tamanho medida pessoa noite diaria dia hora mes prazo idade tiragem volume
    distancia grama quilo litro metro minuto sessao sessoes copia exemplar licenca convidado`,
  prices: "preco custo tarifa taxa total subtotal acrescimo comissao mensalidade parcela reais brl",
  columns: `produto servico item itens nome sobrenome descricao detalhe codigo referencia numero categoria tipo classe modelo marca cor
    material plano pacote tratamento exame procedimento curso prato bebida ingrediente quarto veiculo caracteristica opcao opcoes
    modalidade nivel atividade desconto oferta imposto moeda valor pagamento metodo forma atacado varejo estoque disponibilidade
    situacao duracao tempo data horario abertura fechamento inicio fim validade temporada ano semana turno entrega frete envio
    devolucao troca garantia bairro cidade pais regiao estado destino origem filial loja endereco cep telefone contato site pergunta
    resposta assunto titulo observacao observacoes comentario condicao condicoes requisito politica campo informacao conteudo texto
    problema solucao causa etapa acao cargo setor responsavel especialidade profissional medico fornecedor empresa capacidade
    minimo maximo idioma inclui`,
  servings: `pequeno pequena medio media grande individual familia simples duplo dupla meia inteiro inteira porcao fatia copo taca
    jarra garrafa duzia caixa broto`,
  titles: "lista tabela catalogo cardapio preco valores nosso nossa vigente",
  wholeValues: "sim nao",
  values: `gratis gratuit[oa] sem_(?:custo|taxa) cortesia brinde isento sob_(?:consulta|encomenda|medida) a_(?:combinar|definir|confirmar)
    variavel esgotad[oa] fechado ilimitad[oa]s? indisponivel nao_se_aplica em_breve`,
  openingValues: "(?:nao_)?inclu(?:s|id)[oa]s?",
};
