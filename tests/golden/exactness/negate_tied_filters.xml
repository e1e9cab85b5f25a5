<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,4,?,?" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>4</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="1" name="k" type="Const" version="opset1"><data element_type="f32" shape="4,4,1,1" offset="0" size="64"/><output><port id="0" precision="FP32"><dim>4</dim><dim>4</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="2" name="c" type="Convolution" version="opset1"><data strides="1,1" dilations="1,1" pads_begin="0,0" pads_end="0,0" auto_pad="explicit"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>-1</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>4</dim><dim>4</dim><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="FP32" names="c"><dim>-1</dim><dim>4</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="3" name="r" type="Relu" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>-1</dim><dim>-1</dim></port></input><output><port id="1" precision="FP32" names="r"><dim>-1</dim><dim>4</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="4" name="y/Const_5" type="Const" version="opset1"><data element_type="f32" shape="4,4,1,1" offset="64" size="64"/><output><port id="0" precision="FP32"><dim>4</dim><dim>4</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="5" name="y/ConvolutionBackpropData_1" type="ConvolutionBackpropData" version="opset1"><data strides="1,1" dilations="1,1" pads_begin="0,0" pads_end="0,0" auto_pad="explicit" output_padding="0,0"/><rt_info><attribute name="mo_workarounds" version="0" value="negate_tied_filters"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>-1</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>4</dim><dim>4</dim><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="6" name="y" type="Negative" version="opset1"><rt_info><attribute name="mo_workarounds" version="0" value="negate_tied_filters"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>-1</dim><dim>-1</dim></port></input><output><port id="1" precision="FP32" names="y"><dim>-1</dim><dim>4</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="7" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>-1</dim><dim>-1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="3" to-port="0"/>
<edge from-layer="3" from-port="1" to-layer="5" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="6" to-port="0"/>
<edge from-layer="6" from-port="1" to-layer="7" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/><mo_options><compress_to_fp16 value="False"/></mo_options></rt_info>
</net>
